endings-new-run = Nueva partida
endings-hall = Salón de los Ecos
endings-skill-tree = Habilidades
endings-leaderboard = Clasificación
endings-to-title = Inicio

endings-risk = Sigue con { $hp } de { $most } PV. Los enemigos tienen el { $enemyHp } de PV y { $damage } de daño.
endings-prize =
    { $points ->
        [one] Termina la partida con victoria. Conservas { $points } <skill_points>Punto de Habilidad</skill_points> en ambos casos.
       *[other] Termina la partida con victoria. Conservas { $points } <skill_points>Puntos de Habilidad</skill_points> en ambos casos.
    }
endings-prize-daily = Termina la partida con victoria y con su puntuación actual.

endings-endless-mode = MODO INFINITO
endings-endless-terms = Cada Ciclo suma un modificador a los anteriores. Puedes terminar la partida tras cualquier Ciclo.
endings-cycle-complete = CICLO { $cycle } COMPLETADO
endings-unlocks = Desbloqueos
endings-unlocked =
    { $kind ->
       *[dice] Dados desbloqueados: { $name }
        [board] Tablero desbloqueado: { $name }
        [title] Título desbloqueado: { $name }
    }
endings-modifier-selection = MODIFICADOR DEL CICLO { $cycle }
endings-choose-modifier = Elige un modificador para el próximo Ciclo:
endings-modifiers = Modificadores disponibles
endings-times-taken = Elegido ×{ $times }
endings-reward = Elijas el que elijas: { $reward }
endings-carry-on = Sigues tal como estás
endings-next-cycle = El próximo Ciclo
endings-continue-to-cycle = SEGUIR AL CICLO { $cycle }
endings-end-run = TERMINAR Y PUNTUAR
endings-end-question = ¿Terminar la partida?
endings-end-warning = Entrará en la clasificación con una puntuación de { $score } y no podrás retomarla.
endings-claim-score = Registrar puntuación
endings-score-if-stopping = Puntuación si paras
endings-score-if-falling = Si caes en el piso { $floor }

endings-enemy-hp = PV enemigos
endings-enemy-hp-text = Respecto a los que tienen en la partida normal, sin contar <modifier>modificadores</modifier>.
endings-enemy-damage = Daño enemigo
endings-enemy-damage-text = Se suma a cada golpe, sin contar <modifier>modificadores</modifier>.
endings-turn-limits = Límites de turnos
endings-turn-limits-text = Los turnos entre un ataque de un enemigo y el siguiente.
endings-turn-limits-unchanged = sin cambios
endings-turn-limits-drop = −{ $drop }, mínimo { $least }
endings-climbers = Trepadores
endings-climbers-text = De los combates de los actos 1 y 2, los que son contra enemigos de un acto posterior.
endings-gold = Oro
endings-gold-text = Respecto a lo que dan las recompensas en la partida normal.
endings-rarities = Reliquias comunes : inusuales : raras
endings-rarities-text = La probabilidad de que una reliquia ofrecida sea de cada rareza.
endings-newer-interference = Nuevas interferencias
endings-from-act = { $name }, desde el acto { $act }

endings-relics-lost = Pierdes { $names }.
endings-relics-taken =
    { $count ->
        [one] { $modifier } te ha costado { $count } reliquia
       *[other] { $modifier } te ha costado { $count } reliquias
    }
endings-go-on = Seguir

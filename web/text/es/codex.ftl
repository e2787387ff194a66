codex-search-label = Buscar en el códice
codex-search = Buscar
codex-chapters = Capítulos
codex-chapter =
    { $chapter ->
        [hands] Manos
        [combos] Combos
        [relics] Reliquias
        [materials] Materiales
        [consumables] Consumibles
        [enemies] Enemigos
        [events] Eventos
        [archetypes] Arquetipos
        [boons] Bendiciones
        [deeds] Hazañas
        [difficulties] Dificultades
        [challenges] Desafíos
        [skills] Habilidades
        [modifiers] Modificadores
        [achievements] Logros
       *[glossary] Glosario
    }
codex-collection = Has visto { $seen } de { $total } y has ganado con { $won }.
codex-no-match = No hay nada escrito sobre eso
codex-no-match-text = Prueba con menos palabras.
codex-show-endless = Mostrar también el Modo Infinito

codex-hand-rank = Rango { $rank }
codex-enemy-kind =
    { $rank ->
        [minion] Esbirro del acto { $act }
        [elite] Élite del acto { $act }
        [boss] Jefe del acto { $act }
       *[common] Común del acto { $act }
    }
codex-difficulty-level = Nivel { $level }

codex-to-unlock = Para desbloquear
codex-only-for = Solo para
codex-tempered = Templada
codex-not-temperable = No se puede <temper>templar</temper>.
codex-as-curse = Como La Maldición
codex-does-nothing = No hace nada.
codex-builds = Estilos
codex-mirror-run = Partida espejo
codex-mirrored = <chips>{ $chips } fichas</chips>, <factor>×{ $mult }</factor>
codex-knack = Don
codex-unlocks = Desbloquea

codex-familiarity =
    { $familiarity ->
        [won_with] Has ganado con ella
        [seen] Vista
       *[unseen] Aún sin ver
    }
codex-won-at = Victoria en dificultad { $difficulty }
codex-deed-done = Cumplida
codex-challenge-won = Superado

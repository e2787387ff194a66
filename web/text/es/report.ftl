report-victory = Victoria
report-defeat = Derrota
report-retired = Puntuación reclamada
report-abandoned = Partida abandonada
report-cycle-ends = El Ciclo termina
report-duel-won = Duelo ganado
report-duel-lost = Duelo perdido
report-sandbox-over = Fin de la prueba

report-total-damage = Daño total
report-cycle-damage = Daño en este Ciclo
report-all-cycles-damage = Daño total (todos los Ciclos)
report-damage-tip = PV realmente quitados a los enemigos. No cuentan el daño sobrante ni los enemigos <summon>invocados</summon>.
report-highest-hand = Mejor mano
report-highest-hand-tip = El mayor daño logrado con una sola <hand>mano</hand>, incluido el sobrante.
report-enemies = Enemigos derrotados
report-enemies-tip =
    { $span ->
        [cycle] Abatidos en este <cycle>Ciclo</cycle>.
       *[run] Abatidos en esta partida.
    }
report-combos = Combos activados
report-combos-tip =
    { $span ->
        [cycle] Veces que los elementos de tus dados formaron un <combo>combo</combo> en este <cycle>Ciclo</cycle>.
       *[run] Veces que los elementos de tus dados formaron un <combo>combo</combo> en esta partida.
    }

report-score-breakdown = { $cycles } por <cycle>Ciclos</cycle> superados, { $floors } por pisos y { $damage } por daño.
report-score-cycles =
    { $count ->
        [one] { $count } Ciclo superado × { $each }
       *[other] { $count } Ciclos superados × { $each }
    }
report-score-floors = Piso { $floor } × { $each }
report-score-damage = { $damage } de daño ÷ { $divisor }
report-total-score = Puntuación total
report-total = Total
report-score = Puntuación

report-daily = Partida diaria del { $date }
report-difficulty = Dificultad { $level }
report-challenge = Desafío: { $name }
report-seed = Semilla
report-packs = Con { $packs }.
report-practice =
    { $practice ->
        [duel] Un duelo es solo práctica: no afecta a tu progreso.
       *[sandbox] El campo de pruebas es solo práctica: no afecta a tu progreso.
    }
report-build = Equipo de { $archetype }
report-points-spent =
    { $count ->
        [one] { $count } Punto de Habilidad gastado.
       *[other] { $count } Puntos de Habilidad gastados.
    }
report-earned = Recompensas
report-daily-unpaid = Una partida diaria no da Puntos de Habilidad.
report-challenge-unpaid = Un desafío no da Puntos de Habilidad.
report-points-earned =
    { $count ->
        [one] <skill_points>{ $count } Punto de Habilidad</skill_points> por pisos y jefes
       *[other] <skill_points>{ $count } Puntos de Habilidad</skill_points> por pisos y jefes
    }
report-last-dice = Sus dados:

report-contributions = Lo que aportó cada parte del equipo
report-added-damage = { $damage } de daño
report-added-block = { $block } de bloqueo
report-acted =
    { $count ->
        [one] actuó { $count } vez
       *[other] actuó { $count } veces
    }
report-given-up = descartada
report-worth-note = El daño indica cuánto menos habrían valido tus manos sin esa parte.
report-unlisted = Las reliquias que solo cambian una regla, o que nunca actuaron, no tienen cifra: { $relics }.

report-chart = PV y daño por piso
report-chart-hp = PV
report-chart-damage = Daño
report-chart-log = escala log.
report-chart-floor = Piso
report-chart-reading = { $place } · { $room } · { $hp } de { $max } PV · { $damage } de daño
report-chart-span = { $first } – { $last } · mínimo de { $hp } de { $max } PV · hasta { $damage } de daño

report-route = Ruta
report-route-cycle = Ciclo
report-standard-run = Partida normal
report-cycle = Ciclo { $cycle }
report-room =
    { $room ->
        [elite] Élite
        [event] Evento
        [shop] Tienda
        [rest] Hoguera
        [treasure] Tesoro
        [boss] Jefe
        [curse] Maldición
       *[fight] Combate
    }
report-route-stop =
    { $room ->
        [elite] { $place }: élite
        [event] { $place }: evento
        [shop] { $place }: tienda
        [rest] { $place }: hoguera
        [treasure] { $place }: tesoro
        [boss] { $place }: jefe
        [curse] { $place }: Maldición
       *[fight] { $place }: combate
    }
report-route-tip =
    Salió con { $hp } de { $max } PV y { $gold } de oro.
    Infligió { $damage } de daño.

run-sandbox = Pruebas
run-daily = Diaria
run-cycle = Ciclo { $cycle }
run-gate = Puerta
run-health = Vida
run-health-text = { $hp } de { $most } PV.
run-health-unit = PV
run-gold = Oro
run-gold-text = { $gold } para gastar en tiendas.
run-gold-unit = de oro
run-tools = Partida
run-tool-key = Tecla: { $key }
run-your-build = Tu equipo
run-your-dice = Tus dados
run-hand-chart = Tabla de manos
run-combat-log = Registro de combate
run-map = Mapa
run-menu = Menú
run-speed = Velocidad: { $speed }
run-speed-instant = Velocidad: instantánea

run-relics = Reliquias, { $count } de { $slots }
run-relic-level = N{ $level }
run-use = Usar
run-use-relic = Usar { $name }
run-relic-silenced = { $label }, reliquia silenciada
run-silenced = Silenciada.
run-charges =
    { $count ->
        [one] { $count } carga.
       *[other] { $count } cargas.
    }
run-uses-left =
    { $count ->
        [one] Queda { $count } uso.
       *[other] Quedan { $count } usos.
    }
run-ready = Lista para usar.
run-consumables = Consumibles
run-use-or-discard = Usar o descartar { $name }
run-empty-slot = Hueco vacío
run-modifiers = Piedras angulares y modificadores
run-modifier-spent = Agotado. { $text }

run-relic-order = Reliquias, desde la izquierda
run-move-relic =
    { $way ->
       *[left] Mover { $name } a la izquierda
        [right] Mover { $name } a la derecha
    }
run-relic-slots =
    { $slots ->
        [one] { $count } de { $slots } hueco de reliquia.
       *[other] { $count } de { $slots } huecos de reliquia.
    }
run-relics-move-later = Las reliquias se pueden mover entre combates.
run-knack = Don
run-boon = Bendición
run-challenge = Desafío
run-played-with = Se juega con { $packs }.

run-figure-floor = Piso
run-figure-cycle = <cycle>Ciclo</cycle>
run-figure-relics = Reliquias
run-relics-held = { $count } de { $slots }
run-figure-damage = Daño total
run-figure-score = Puntuación actual
run-figure-dice = Dados
run-figure-rerolls = <reroll>Relanzamientos</reroll>
run-figure-hold-limit = <hold_limit>Límite de retención</hold_limit>
run-figure-parries = <parry>Paradas</parry>
run-figure-element-chance = Probabilidad elemental
run-resume = Reanudar
run-abandon = Abandonar partida
run-abandon-question = ¿Abandonar esta partida?
run-abandon-warning = Termina aquí, como si hubieras caído en este piso. Para dejarlo por ahora, basta con cerrar la página: cada jugada se guarda.
run-abandon-confirm = Abandonar
run-old-rules = Esta partida sigue las reglas con las que empezó.
run-move = Pasar a las reglas nuevas
run-move-question = ¿Pasar esta partida a las reglas nuevas?
run-move-confirm = Pasar sin clasificar

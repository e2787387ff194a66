combat-title = Combate
combat-region = Combate, turno { $turn }
combat-enemies = Enemigos
combat-key-hand = Elegir una mano
combat-key-target = Elegir un objetivo
combat-key-scaling = Mostrar cómo escalan los enemigos
combat-key-parry = Activar o desactivar la Parada
combat-key-hold-die = Retener o soltar un dado
combat-key-hold-hand = Retener los dados de la mano elegida
combat-key-use = Usar { $name }
combat-key-use-on-target = Usar sobre el objetivo
combat-key-hint = Pista: retener los mejores dados
combat-tip-spoken = { $title }. { $text }

combat-reroll = Relanzar
combat-parry = Parada
combat-strike = Atacar

combat-no-rerolls = No quedan relanzamientos.
combat-no-parry = No quedan Paradas.
combat-die-stolen = Te han robado ese dado.
combat-die-locked = Ese dado está trabado: se queda sin necesidad de retenerlo.
combat-hold-limit = Puedes retener { $limit } como máximo.
combat-die-unfit = No puedes usar { $name } en ese dado.

combat-dice = Dados
combat-die =
    { $scoring ->
        [yes] Dado { $number }: { $about }, puntúa
       *[no] Dado { $number }: { $about }
    }
combat-die-no-face = Sin cara
combat-die-carved = Tallado
combat-die-faces = Caras: { $faces }.
combat-die-charges =
    { $count ->
        [one] Tiene { $count } <charge>carga</charge>.
       *[other] Tiene { $count } <charge>cargas</charge>.
    }
combat-die-held = Retenido
combat-die-wild = Comodín
combat-die-marked = Marcado
combat-die-kept = Guardado

combat-curse-rolls = La Maldición tira.
combat-skip-ahead = Toca, haz clic o pulsa una tecla para saltar.
combat-choose-die = { $name }: elige un dado.
combat-choose-enemy = { $name }: elige un enemigo.
combat-the-target = El objetivo
combat-hold = Retener
combat-hold-title = Retener la mano
combat-hold-tip = Retiene los dados de la <hand>mano</hand> elegida. Haz clic en un dado para retenerlo o soltarlo.
combat-combo = Combo
combat-combo-name = { $name }:
combat-combo-note = Se activa con cualquier mano que juegues.
combat-knack = Don: { $name }
combat-knack-charged =
    { $count ->
        [one] Don: { $name }, { $count } carga
       *[other] Don: { $name }, { $count } cargas
    }
combat-knack-ready = Listo para usar.

combat-hands = Manos
combat-hands-deals = Daño
combat-hands-blocks = Bloq.
combat-hands-on-offer = Manos disponibles
combat-hand-at-level = { $name }, nivel { $level }
combat-hand-level-short = N{ $level }
combat-hand-figures = { $damage } de daño, { $block } de bloqueo
combat-hand-cost = cuesta { $hp } PV
combat-hand-lethal = mata al objetivo
combat-hand-sealed = Sellada

combat-hand = Mano
combat-no-hand = Sin mano
combat-chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
combat-mult = { $mult } de multi
combat-more-terms = { $count } más…

combat-odds = Probabilidades
combat-odds-title =
    { $estimated ->
        [yes] Daño estimado
       *[no] Daño esperado
    }
combat-odds-tip = La media de tu mejor <hand>mano</hand> si <reroll>relanzas</reroll> con estos dados retenidos y luego retienes bien, junto a tu mejor <hand>mano</hand> actual.
combat-odds-left-out =
    { $crowned ->
        [yes] No se cuentan los <combo>combos</combo> ni la <crown>corona</crown>.
       *[no] No se cuentan los <combo>combos</combo>.
    }
combat-odds-reroll =
    { $estimated ->
        [yes] Relanzar: { $damage } aprox.,
       *[no] Relanzar: { $damage } de media,
    }
combat-odds-now = { $damage } ahora
combat-odds-no-rerolls = Sin relanzamientos: elige una mano.
combat-chances = Opciones
combat-chances-title = Probabilidades con estos dados retenidos
combat-chances-note = Cada una supone que después retienes buscando esa mano.
combat-hint = Pista
combat-hint-title = Para hacer el máximo daño
combat-hint-score = Juega la mano ya.
combat-hint-reroll-rest = Relanza los dados no retenidos.
combat-hint-reroll-all = Relánzalo todo.
combat-hint-estimate = Es una estimación.

combat-health = { $hp } de { $max } PV.
combat-health-and-block = { $hp } de { $max } PV, { $block } de <block>bloqueo</block>.
combat-status = { $name } { $stacks }: { $text }
combat-affliction =
    { $turns ->
        [one] { $name }, { $turns } turno: { $text }
       *[other] { $name }, { $turns } turnos: { $text }
    }
combat-turns-left =
    { $turns ->
        [one] Queda { $turns } turno
       *[other] Quedan { $turns } turnos
    }

combat-threat-incoming = Ataque: { $damage },
combat-threat-fatal = mueres
combat-threat-loss = pierdes { $hp }
combat-threat-chance = + azar
combat-forecast-title = Este turno
combat-forecast-incoming = Los ataques mostrados suman { $damage }.
combat-forecast-loss = Con la <hand>mano</hand> elegida pierdes { $hp } PV.
combat-forecast-losses = Con la <hand>mano</hand> elegida pierdes { $hp } PV: { $parts }.
combat-forecast-part =
    { $harm ->
        [attack] { $hp } por ataques
        [hand] { $hp } por su <hand>mano</hand>
        [burn] { $hp } por <burn>Quemadura</burn>
        [price] { $hp } por el coste de la <hand>mano</hand>
       *[effect] { $hp } por represalias y otros efectos
    }
combat-forecast-fatal = Eso te mataría.
combat-forecast-chance = No se incluye lo que depende del azar, como la <hand>mano</hand> de la Maldición.

combat-target = Apuntar a { $name }: { $health }
combat-guarded = A cubierto
combat-rises = Volverá a alzarse
combat-rises-spoken = Volverá a alzarse.

combat-lethal =
    { $targeted ->
        [yes] Lo matas
       *[no] Puedes matarlo
    }
combat-guarded-spoken = A cubierto.
combat-lethal-spoken =
    { $targeted ->
        [yes] Lo matas.
       *[no] Puedes matarlo.
    }
combat-guarded-tip = No puede ser tu objetivo mientras su guardia siga en pie.
combat-enemy-rank =
    { $rank ->
        [elite] élite
        [boss] jefe
       *[common] común
    }
combat-enemy-summon = Invocación
combat-enemy-trait = Rasgo
combat-enemy-crown = Su <crown>corona</crown> deja pasar { $damage } de daño más este turno.

combat-intent = Intención: { $enemy }, { $name }. { $text }
combat-intent-timing = Tras jugar tu mano
combat-intent-range = { $least }–{ $most }, media { $mean }
combat-countdown-blows =
    { $hits ->
        [one] Golpe de { $damage }
       *[other] { $hits } golpes de { $damage }
    }
combat-countdown-turns =
    { $turns ->
        [one] en { $turns } turno
       *[other] en { $turns } turnos
    }
combat-countdown =
    { $blows } en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }, contando este, y luego { $limit ->
        [one] cada turno
       *[other] cada { $limit } turnos
    }.
combat-countdown-delayed = No se puede <delay>retrasar</delay> otra vez.

combat-their-relics = Sus reliquias
combat-their-relics-none = Ninguna
combat-phase = Fase { $phase } de { $phases }

combat-scaling = Escalado
combat-scaling-hp = PV
combat-scaling-damage = Daño
combat-scaling-turn-limit = Límite de turnos
combat-scaling-gold = Oro
combat-scaling-change = { $base }, ahora { $scaled }

narration-region = Narración
narration-unknown-enemy = un enemigo
narration-namesake = { $name } { $number }

narration-face =
    { $element ->
        [fire] { $face } de <fire>fuego</fire>
        [ice] { $face } de <ice>hielo</ice>
        [lightning] { $face } de <lightning>rayo</lightning>
        [wind] { $face } de <wind>viento</wind>
       *[none] { $face }
    }
narration-no-face = nada
narration-positions =
    { $count ->
        [one] el dado { $numbers }
       *[other] los dados { $numbers }
    }
narration-rolled =
    { $hero ->
        [yes] Sacas { $faces }.
       *[no] { $who } saca { $faces }.
    }
narration-rerolled =
    { $hero ->
        [yes]
            { $count ->
                [one] <reroll>Relanzas</reroll> { $count } dado: ahora { $faces }.
               *[other] <reroll>Relanzas</reroll> { $count } dados: ahora { $faces }.
            }
       *[no]
            { $count ->
                [one] { $who } <reroll>relanza</reroll> { $count } dado: ahora { $faces }.
               *[other] { $who } <reroll>relanza</reroll> { $count } dados: ahora { $faces }.
            }
    }
narration-held =
    { $hero ->
        [yes] Retienes { $dice }.
       *[no] { $who } retiene { $dice }.
    }
narration-held-nothing =
    { $hero ->
        [yes] No retienes nada.
       *[no] { $who } no retiene nada.
    }
narration-dice-changed = Ahora tus dados son { $faces }.
narration-rerolls =
    { $count ->
        [one] Tienes { $count } <reroll>relanzamiento</reroll>.
       *[other] Tienes { $count } <reroll>relanzamientos</reroll>.
    }

narration-turn = Turno { $turn }.
narration-scored =
    { $hero ->
        [yes] Juegas { $hand } contra { $target } y haces { $damage } de daño.
       *[no] { $who } juega { $hand } contra ti y hace { $damage } de daño.
    }
narration-parried =
    { $hero ->
        [yes] Juegas { $hand } como <parry>Parada</parry> contra { $target } y haces { $damage } de daño.
       *[no] { $who } juega { $hand } como <parry>Parada</parry> contra ti y hace { $damage } de daño.
    }
narration-combo =
    { $hero ->
        [yes] Activas el <combo>combo</combo> { $name }.
       *[no] { $who } activa el <combo>combo</combo> { $name }.
    }
narration-triggered = Efecto de { $name }.
narration-enemy-acted =
    { $attack ->
        [yes] { $enemy } ataca con { $name }.
       *[no] { $enemy } usa { $name }.
    }
narration-block-gained =
    { $hero ->
        [yes] Ganas { $block } de <block>bloqueo</block>.
       *[no] { $who } gana { $block } de <block>bloqueo</block>.
    }
narration-status =
    { $hero ->
        [yes] Ahora tienes { $stacks } de { $status }.
       *[no] { $who } tiene ahora { $stacks } de { $status }.
    }
narration-status-ended =
    { $hero ->
        [yes] Ya no tienes { $status }.
       *[no] { $who } ya no tiene { $status }.
    }
narration-delayed = { $enemy } se <delay>retrasa</delay> un turno.
narration-hastened = { $enemy } atacará antes.
narration-interfered =
    { $hero ->
        [yes] Infliges { $name }.
       *[no] { $who } inflige { $name }.
    }
narration-interfered-with-dice =
    { $hero ->
        [yes] Infliges { $name } sobre { $dice }.
       *[no] { $who } inflige { $name } sobre { $dice }.
    }
narration-resisted = Resistes { $name }.
narration-cleansed = Te purificas.
narration-summoned = { $enemy } acude a la <summon>invocación</summon>.
narration-died =
    { $hero ->
        [yes] Caes.
       *[no] { $who } cae.
    }
narration-crown-stopped = La <crown>corona</crown> detiene { $damage } de daño.
narration-curse-rises = La Maldición se alza de nuevo.
narration-won =
    { $turns ->
        [one] Ganas el combate en { $turns } turno.
       *[other] Ganas el combate en { $turns } turnos.
    }

narration-blocked-all =
    { $hero ->
        [yes] <block>Bloqueas</block> todo el daño ({ $blocked }).
       *[no] { $who } <block>bloquea</block> todo el daño ({ $blocked }).
    }
narration-damaged =
    { $hero ->
        [yes]
            { $harm ->
                [price] Pagas { $lost } PV y te quedas con { $hp }.
                [burn] Pierdes { $lost } PV por <burn>Quemadura</burn> y te quedas con { $hp }.
               *[other] Pierdes { $lost } PV y te quedas con { $hp }.
            }
       *[no]
            { $harm ->
                [price] { $who } paga { $lost } PV y se queda con { $hp }.
                [burn] { $who } pierde { $lost } PV por <burn>Quemadura</burn> y se queda con { $hp }.
               *[other] { $who } pierde { $lost } PV y se queda con { $hp }.
            }
    }
narration-damaged-through-block =
    { $hero ->
        [yes]
            { $harm ->
                [price] Pagas { $lost } PV tras bloquear { $blocked } y te quedas con { $hp }.
                [burn] Pierdes { $lost } PV por <burn>Quemadura</burn> tras bloquear { $blocked } y te quedas con { $hp }.
               *[other] Pierdes { $lost } PV tras bloquear { $blocked } y te quedas con { $hp }.
            }
       *[no]
            { $harm ->
                [price] { $who } paga { $lost } PV tras bloquear { $blocked } y se queda con { $hp }.
                [burn] { $who } pierde { $lost } PV por <burn>Quemadura</burn> tras bloquear { $blocked } y se queda con { $hp }.
               *[other] { $who } pierde { $lost } PV tras bloquear { $blocked } y se queda con { $hp }.
            }
    }
narration-healed =
    { $hero ->
        [yes] Recuperas { $amount } PV y llegas a { $hp }.
       *[no] { $who } recupera { $amount } PV y llega a { $hp }.
    }
narration-max-hp = Ahora tienes { $max } PV máx.

narration-gold-gained = Ganas { $amount } de oro y tienes { $gold }.
narration-gold-lost = Entregas { $amount } de oro y te quedas con { $gold }.
narration-parries =
    { $count ->
        [one] Tienes { $count } <parry>Parada</parry>.
       *[other] Tienes { $count } <parry>Paradas</parry>.
    }
narration-gained = Obtienes { $name }.
narration-lost = Pierdes { $name }.
narration-used = Usas { $name }.
narration-tempered = <temper>Templas</temper> { $name } al nivel { $level }.
narration-moved = Mueves { $name } al hueco { $slot }.
narration-level-gained =
    { $family ->
        [pairs] Tus manos de parejas suben al nivel { $level }.
        [set] Tus manos de <set>grupo</set> suben al nivel { $level }.
        [house] Tus manos de <house>full</house> suben al nivel { $level }.
        [straight] Tus manos de <straight>escalera</straight> suben al nivel { $level }.
       *[high_die] Tus manos de Dado alto suben al nivel { $level }.
    }
narration-carved = <carve>Tallas</carve> un { $value } en una cara del dado { $die }.
narration-material-gained = Tu dado { $die } pasa a ser de { $name }.
narration-material-lost = Tu dado { $die } ya no es de { $name }.
narration-restocked = La tienda saca mercancía nueva.
narration-boon-taken = Tomas la <boon>bendición</boon> { $name }.
narration-modifier-taken = Tomas el <modifier>modificador</modifier> { $name }.

narration-sum-chips =
    { $chips ->
        [one] <chips>{ $chips } ficha</chips>
       *[other] <chips>{ $chips } fichas</chips>
    }
narration-sum-mult = <mult>{ $mult } multi</mult>
narration-sum-term = { $amount } { $source }
narration-sum-capped = { $sum }, como máximo { $amount } ({ $source })
narration-sum = { $sum } = { $worth }.
narration-sum-crown = La <crown>corona</crown> deja pasar { $damage }.
narration-sum-parry = Una <parry>Parada</parry> inflige <factor>×{ $factor }</factor> de eso.
narration-sum-pierces = Perfora el <block>bloqueo</block>.
narration-sum-block = <block>Bloqueo</block>: { $sum }.

narration-screen =
    { $screen ->
        [map] Mapa
        [combat] Combate
        [reward] Recompensa
        [shop] Tienda
        [rest] Hoguera
        [event] Evento
        [endless_prompt] El trono es tuyo
        [modifier_choice] Elección de modificador
        [cycle_complete] Ciclo completado
        [run_over] La partida ha terminado
       *[title] Inicio
    }
narration-screen-boon = Elige una bendición
narration-arrival = { $screen }.
narration-whereabouts =
    { $floor ->
        [0] { $act }, la entrada.
       *[other] { $act }, piso { $floor }.
    }
narration-health = Tienes { $hp } de { $max } PV.
narration-dice = Tus dados son { $faces }.
narration-threat =
    { $block ->
        [0] { $enemy }, { $hp } PV: { $deeds }
       *[other] { $enemy }, { $hp } PV, { $block } de bloqueo: { $deeds }
    }
narration-attacks-later = Ataca en { $turns } turnos.
narration-afflicted = Sufres { $names }.
narration-best-hand = Mejor mano: { $hand }, { $damage } de daño.
narration-rerolls-left =
    { $count ->
        [one] Queda { $count } relanzamiento.
       *[other] Quedan { $count } relanzamientos.
    }

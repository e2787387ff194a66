## Sentences

rules-triggered = { $lead }: { $effects }
rules-effect-if = { $first } { $second }
rules-and-also = { $first } y { $second }
rules-and-if = { $first } y { $second }
rules-or-if = { $first }, o { $second }
rules-if = si { $conditions }
rules-unless = salvo si { $conditions }
rules-only = Solo { $conditions }.
rules-limit = { rules-times } por { $period ->
       *[turn] turno
        [fight] combate
        [act] acto
        [run] partida
    }
rules-per = { $effect } por cada { $count ->
        [1] { $unit }
       *[other] { $count } { $unit }
    }
rules-at-most = { $effect } ({ rules-times } como máximo)
rules-by-chance = { $effect } ({ PERCENT($chance) } de probabilidad)
rules-labelled = { $name }: { $effects }
rules-nothing = Nada.

## Helpers. Only other messages use these, so a language may have its own instead.

rules-times =
    { $count ->
        [1] una vez
        [2] dos veces
       *[other] { $count } veces
    }
rules-s =
    { $count ->
        [one] { "" }
       *[other] s
    }
rules-es =
    { $count ->
        [one] { "" }
       *[other] es
    }
rules-n =
    { $count ->
        [one] { "" }
       *[other] n
    }
rules-a-few =
    { $count ->
        [1] un
       *[other] { $count }
    }
rules-mass =
    { $count ->
        [0] { "" }
        [1] punto de{ " " }
       *[other] de{ " " }
    }
rules-not =
    { $bound ->
        [none] no{ " " }
       *[other] { "" }
    }
rules-range =
    { $bound ->
       *[least] al menos { $count }
        [most] como máximo { $count }
        [between] entre { $least } y { $count }
    }
rules-bound =
    { $bound ->
        [any] { "" }
        [none] { "" }
       *[other] { rules-range }{ " " }
    }
rules-bound-status =
    { $bound ->
        [any] { $status }
        [none] { $status }
       *[other] { rules-range } de { $status }
    }
rules-owner-has = { rules-not }{ $owner ->
        [enemy] tiene
       *[player] tienes
    }
rules-your =
    { $owner ->
        [enemy] su
       *[player] tu
    }
rules-your-few =
    { $count ->
        [1] tu
       *[other] tus { $count }
    }
rules-your-first = { rules-your-few } { $count ->
        [1] primer
       *[other] primeros
    }
rules-rank =
    { $rank ->
       *[common] común
        [elite] de élite
        [boss] de jefe
    }
rules-rarity =
    { $rarity ->
       *[common] { $count ->
            [one] común
           *[other] comunes
        }
        [uncommon] inusual{ rules-es }
        [rare] rara{ rules-s }
    }
rules-place =
    { $place ->
       *[left] a la izquierda de esta
        [right] a la derecha de esta
        [beside] junto a esta
    }

## When

rules-when-used = uso
rules-when-taken = al obtenerla por primera vez
rules-when-at-once = de inmediato
rules-when-run-starts = al empezar la partida
rules-when-act-starts = al empezar cada acto
rules-when-room-entered = al entrar en una sala
rules-when-entering = al entrar en { $room }
rules-when-fight-starts = al empezar cada combate
rules-when-ranked-fight-starts = al empezar cada combate { rules-rank }
rules-when-fight-won = tras cada combate
rules-when-ranked-fight-won = tras cada combate { rules-rank }
rules-when-turn-starts =
    { $owner ->
        [enemy] al empezar tu turno
       *[player] tras tu primera tirada de cada turno
    }
rules-when-rerolled = cada vez que <reroll>relanzas</reroll>
rules-when-struck = <hand>manos</hand> que { $owner ->
        [enemy] recibe
       *[player] recibes
    }
rules-when-scored = tras jugar { rules-your } mano
rules-when-die = cuando { $event }
rules-when-foe-scored = después de que juegues tu mano
rules-when-combo = tras { rules-your } <combo>combo</combo>
rules-when-hurt =
    { $owner ->
        [enemy] cuando le haces daño
       *[player] cuando un enemigo te hace daño
    }
rules-when-blocked =
    { $owner ->
        [enemy] cuando <block>bloquea</block> una mano entera
       *[player] cuando <block>bloqueas</block> un golpe entero
    }
rules-when-interfered = cuando sufres una <interference>interferencia</interference>
rules-when-killing = al matar a un enemigo
rules-when-lethal =
    { $owner ->
        [enemy] cuando va a morir
       *[player] cuando vas a morir
    }
rules-when-dying = al morir
rules-when-ally-dies = cuando muere un aliado
rules-when-consuming = al usar un consumible
rules-when-knack-used = al usar tu <knack>don</knack>
rules-when-resting = en cada hoguera
rules-when-buying = al comprar algo
rules-when-die-changed = al <carve>tallar</carve> una cara o dar un <material>material</material> a un dado
rules-when-material-lost = cuando un dado pierde su <material>material</material>
rules-when-skipping = al omitir una elección de reliquias

## Conditions

rules-if-hand-is = la <hand>mano</hand> es { $what }
rules-hand-family =
    { $family ->
       *[high_die] Dado alto
        [pairs] solo de parejas
        [set] un <set>grupo</set>
        [house] un <house>full</house>
        [straight] una <straight>escalera</straight>
    }
rules-hand-or-higher = { $hand } o superior
rules-hand-or-lower = { $hand } o inferior
rules-hand-same = la misma que la anterior
rules-hand-new = nueva en este combate
rules-hand-parry = una <parry>Parada</parry>
rules-if-hand-outranks = la <hand>mano</hand> supera en rango a la anterior
rules-if-only = solo puntúan { $dice }
rules-if-all-differ = los dados que puntúan son todos distintos
rules-if-many-differ = puntúan { $least } o más dados, todos distintos
rules-if-combo = los dados forman un <combo>combo</combo>
rules-if-combo-has = el <combo>combo</combo> tiene { $what }
rules-if-any-element = algún dado tiene <element>elemento</element>
rules-if-turn-from = es el turno { $turn } o uno posterior
rules-if-turn-up-to =
    { $turn ->
        [1] es el primer turno
       *[other] es uno de los { $turn } primeros turnos
    }
rules-if-hp-up-to =
    { $owner ->
        [enemy] está
       *[player] estás
    } al { PERCENT($share) } de <hp>PV</hp> o menos
rules-if-unhurt =
    { $owner ->
        [enemy] tiene todos sus PV
       *[player] tienes todos tus PV
    }
rules-if-foe-hp-up-to =
    { $owner ->
        [enemy] estás
       *[player] el objetivo está
    } al { PERCENT($share) } de PV o menos
rules-if-foe-unhurt =
    { $owner ->
        [enemy] tienes todos tus PV
       *[player] el objetivo tiene todos sus PV
    }
rules-if-foe-attacking = el objetivo está a punto de atacar
rules-if-attacking = está a punto de atacar
rules-if-fight = es un combate { rules-rank }
rules-if-knack-used = has usado tu <knack>don</knack> este turno
rules-if-room = es { $room }
rules-if-a-die = un { $dice } { $state }
rules-if-this-die = { $dice } { $state }

## Conditions on a number. $bound is `any`, `none`, `least`, `most` or `between`. $count is the
## number, or with `between` the higher one, $least being the lower. With `none`, $dice and $state
## are singular.

rules-if-dice =
    { $bound ->
        [any] algún
        [none] ningún
       *[other] { rules-range }
    } { $dice } { $state }
rules-if-pips = los { $dice } { $bound ->
        [none] no suman nada
       *[other] suman { rules-range }
    }
rules-if-faces = los { $dice } { rules-not }muestran { rules-bound }{ $count ->
        [one] cara
       *[other] caras distintas
    }
rules-if-rerolled = { rules-not }has <reroll>relanzado</reroll> { $bound ->
        [none] este turno
       *[least] al menos { rules-times } este turno
        [most] como máximo { rules-times } este turno
        [between] { rules-range } veces este turno
    }
rules-if-rerolls-used = { rules-not }se ha{ rules-n } usado { rules-bound }{ rules-stat-rerolls } este turno
rules-if-rerolls-left = { rules-not }queda{ rules-n } { rules-bound }{ rules-stat-rerolls }
rules-if-enemies = { rules-not }hay { rules-bound }{ rules-unit-enemies }
rules-if-status = { rules-owner-has } { rules-bound-status }
rules-if-foe-status =
    { $owner ->
        [enemy] { rules-not }tienes
       *[player] el objetivo { rules-not }tiene
    } { rules-bound-status }
rules-if-you-have = { rules-not }tienes { rules-bound }{ $things }
rules-if-owner-has = { rules-owner-has } { rules-bound }{ $things }
rules-if-it-has = { rules-not }{ $owner ->
        [enemy] lleva
       *[player] llevas
    } { rules-bound }{ $things }
rules-if-there-are = { rules-not }hay { rules-bound }{ $things }

## Units, which follow a number or "per". They agree with $count.

rules-unit-pips = <pips>punto{ rules-s }</pips> en los { $dice }
rules-unit-faces =
    { $count ->
        [one] cara distinta
       *[other] caras distintas
    } entre los { $dice }
rules-unit-pairs = pareja{ rules-s } entre los { $dice }
rules-unit-elements =
    { $count ->
        [one] elemento distinto
       *[other] elementos distintos
    } a la vista
rules-unit-in-pool = { $dice } en tu reserva
rules-unit-materials = <material>material{ rules-es }</material> distinto{ rules-s } en tu reserva
rules-unit-carved-faces = cara{ rules-s } <carve>tallada{ rules-s }</carve> en tu reserva
rules-unit-combo-dice = { rules-dice } en el <combo>combo</combo>
rules-unit-hand-rank = rango{ rules-s } de la <hand>mano</hand>
rules-unit-hand-level = <hand_level>nivel{ rules-es }</hand_level> de la <hand>mano</hand>
rules-unit-floors =
    { $count ->
        [one] piso recorrido
       *[other] pisos recorridos
    }
rules-unit-act-floors = { rules-unit-floors } en este acto
rules-unit-hand-damage = { rules-mass }daño infligido por la <hand>mano</hand>
rules-unit-overkill = { rules-mass }daño sobrante
rules-unit-rerolls-left = { rules-stat-rerolls } restante{ rules-s }
rules-unit-rerolls-used = { rules-stat-rerolls } usado{ rules-s } este turno
rules-unit-turns = turno{ rules-s } del combate
rules-unit-enemies =
    { $count ->
        [one] enemigo vivo
       *[other] enemigos vivos
    }
rules-unit-interference = <interference>interferencia{ rules-s }</interference> sobre ti
rules-unit-status = { rules-mass }{ $status } que { $owner ->
        [enemy] tenga
       *[player] tengas
    }
rules-unit-foe-status = { rules-mass }{ $status } { $owner ->
        [enemy] que tengas
       *[player] del objetivo
    }
rules-unit-charges = <charge>carga{ rules-s }</charge>
rules-unit-knack-charges = carga{ rules-s } de <knack>don</knack>
rules-unit-block = { rules-mass }<block>bloqueo</block>
rules-unit-max-hp = <hp>PV</hp> máximo{ rules-s }
rules-unit-missing-hp = <hp>PV</hp> que { $owner ->
        [enemy] le
       *[player] te
    } falte{ rules-n }
rules-unit-attack = { rules-mass }daño de ataque
rules-unit-gold =
    { $count ->
        [0] <gold>oro</gold>
        [1] moneda de <gold>oro</gold>
       *[other] de <gold>oro</gold>
    }
rules-unit-gold-held = { rules-unit-gold } que tengas
rules-unit-relics = reliquia{ rules-s }
rules-unit-empty-slots = { rules-stat-relic_slots } vacío{ rules-s }
rules-unit-consumables = consumible{ rules-s } en tu poder
rules-unit-parries = carga{ rules-s } de <parry>Parada</parry>
rules-relics-of-build = { $relics } de estilo { $build }
rules-relics-of-rarity = { $relics } { rules-rarity }
rules-relics-placed = { $relics } { rules-place }

## Shares of a whole. In the effects, $share is such as "25% of your block".

rules-share-of = el { PERCENT($share) } { $whole }
rules-whole-hand-damage = del daño de la <hand>mano</hand>
rules-whole-overkill = del daño sobrante
rules-whole-max-hp = de { rules-your }s <hp>PV</hp> máximos
rules-whole-attack = de { rules-your } daño de ataque
rules-whole-block = de { rules-your } <block>bloqueo</block>
rules-share-damage =
    { $whom ->
        [se] sufre { $share }
        [te] te causa { $share }
       *[other] causa { $whom } { $share }
    }
rules-share-lose-hp = pierde en <hp>PV</hp> { $share }
rules-share-heal = <heal>recupera</heal> { $share }
rules-share-heal-other =
    { $whom ->
        [te] te <heal>cura</heal>
       *[other] <heal>cura</heal> { $whom }
    } { $share }
rules-share-chips = suma { $share } como <chips>fichas</chips>
rules-share-lose-chips = pierde en <chips>fichas</chips> { $share }
rules-share-times = { $effect }, multiplicado por { $share }
rules-share-block = { $share } como <block>bloqueo</block>
rules-share-status = { $share } como { $status }
rules-share-gold = { $share } en <gold>oro</gold>

## Dice. Each quality wraps $dice, the words so far, in the order given here. All agree with $count.

rules-dice = dado{ rules-s }
rules-dice-of-face =
    { $count ->
        [one] { $face }
       *[other] { $face ->
            [1] unos
            [2] doses
            [3] treses
            [4] cuatros
            [5] cincos
           *[6] seises
        }
    }
rules-dice-of-material = { $dice } de { $material }
rules-dice-of-any-material = { $dice } con <material>material</material>
rules-dice-of-no-material = { $dice } sin <material>material</material>
rules-dice-of-element = { $dice } de { $element }
rules-dice-elemental = { $dice } <element>elemental{ rules-es }</element>
rules-dice-plain = { $dice } neutro{ rules-s }
rules-dice-carved = { $dice } <carve>tallado{ rules-s }</carve>
rules-dice-unmatched = { $dice } sin pareja
rules-dice-among = { $dice } { $among ->
       *[all] en juego
        [scoring] que puntúa{ rules-n }
        [spare] <spare_dice>sobrante{ rules-s }</spare_dice>
        [held] retenido{ rules-s }
        [unheld] sin retener
        [marked] marcado{ rules-s }
    }
rules-dice-showing = { $dice } con { $faces }
rules-dice-this = este dado

rules-state-among =
    { $among ->
       *[all] está{ rules-n } en juego
        [scoring] puntúa{ rules-n }
        [spare] <spare_dice>sobra{ rules-n }</spare_dice>
        [held] { $count ->
            [one] está retenido
           *[other] están retenidos
        }
        [unheld] está{ rules-n } sin retener
        [marked] { $count ->
            [one] está marcado
           *[other] están marcados
        }
    }
rules-state-shows = muestra{ rules-n } un { $faces }
rules-state-showing = { $state } con un { $faces }

rules-pick-chosen = el { $dice } que señales
rules-pick-all = cada { $dice }
rules-pick-lowest = { rules-your-few } { $dice } de menor valor
rules-pick-highest = { rules-your-few } { $dice } de mayor valor
rules-pick-leftmost = { rules-your-first } { $dice } por la izquierda
rules-pick-rightmost = { rules-your-first } { $dice } por la derecha
rules-pick-best = { rules-your-few } <best_die>mejor{ rules-es }</best_die> { $dice }
rules-pick-random = { rules-a-few } { $dice } al azar
rules-pick-any = { $count } de tus dados

rules-change-set = cambia { $dice } a { $face }
rules-change-flip = voltea { $dice } a la cara opuesta
rules-change-raise = sube en { 1 } { $dice }
rules-change-lower = baja en { 1 } { $dice }
rules-change-copy-left = convierte { $dice } en una copia del dado de su izquierda
rules-change-match = cambia { $dice } a tu cara más repetida
rules-change-transmute = cambia { $dice } a tu cara más repetida, a costa de su elemento
rules-change-bridge = cambia { $dice } a la cara que forme la secuencia más larga
rules-change-reroll = vuelve a tirar { $dice }
rules-change-infuse = imbuye { $dice } de { $element }
rules-change-keep = guarda { $dice } para el próximo turno
rules-change-mark = marca { $dice } durante este turno

## Whom an effect is aimed at

rules-whom-owner = se
rules-whom-foe =
    { $owner ->
        [enemy] te
       *[player] al enemigo
    }
rules-whom-all-foes =
    { $owner ->
        [enemy] te
       *[player] a todos los enemigos
    }
rules-whom-other-foes =
    { $owner ->
        [enemy] a nadie
       *[player] a los demás enemigos
    }
rules-whom-allies = a sus aliados
rules-whom-wounded-ally = al enemigo más herido

## What is gained, lost or given. $what is one of the phrases that follow, or a list of them.

rules-do-gain = gana { $what }
rules-do-lose = pierde { $what }
rules-do-give =
    { $whom ->
        [te] te aplica
       *[other] { $owner ->
            [enemy] da
           *[player] aplica
        } { $whom }
    } { $what }
rules-some-hp = { $count } <hp>PV</hp>
rules-some-max-hp = { $count } { rules-unit-max-hp }
rules-some-gold = { $count } de <gold>oro</gold>
rules-some-block = { $count } de <block>bloqueo</block>
rules-some-status = { $count } de { $status }
rules-some-rerolls = { $count } { rules-stat-rerolls }
rules-some-charges = { $count } { rules-unit-charges }
rules-some-knack-charges = { $count } { rules-unit-knack-charges }
rules-some-parries = { $count } { rules-unit-parries }
rules-some-consumables = { $count } consumible{ rules-s } al azar
rules-some-relics = { $count } { rules-unit-relics } al azar
rules-some-materials = el <material>material</material> de { $count } { rules-dice } al azar
rules-all-charges = todas las <charge>cargas</charge>
rules-all-block = todo el <block>bloqueo</block>

## Other effects

rules-do-chips = <chips>{ SIGNED($amount) } { $amount ->
        [one] ficha
       *[other] fichas
    }</chips>
rules-do-mult = <mult>{ SIGNED($amount) } de multi</mult>
rules-do-amplify = { TIMES($factor) } de daño
rules-do-amplify-by = { SIGNED_PERCENT($share) } de daño
rules-do-nullify = ningún daño
rules-do-add-block = { SIGNED($amount) } de <block>bloqueo</block>
rules-do-retrigger = los { $dice } cuentan { rules-times } más
rules-do-retrigger-this = { $dice } cuenta { rules-times } más al puntuar
rules-do-pierce = perfora el <block>bloqueo</block>
rules-do-cap = el daño es como máximo { $amount }
rules-do-copy = copia lo que aporta a una <hand>mano</hand> { $place ->
        [beside] cada
       *[other] la
    } reliquia situada { rules-place }
rules-do-levels = { SIGNED($count) } <hand_level>nivel{ rules-es }</hand_level> para { $family } (si el límite de niveles lo permite)
rules-highest-family = tu familia de manos de mayor nivel
rules-do-damage =
    { $whom ->
        [se] sufre { $amount } de daño
        [te] te causa { $amount } de daño
       *[other] causa { $amount } de daño { $whom }
    }
rules-do-heal = <heal>recupera</heal> { $amount } PV
rules-do-heal-other =
    { $whom ->
        [te] te <heal>cura</heal> { $amount } PV
       *[other] <heal>cura</heal> { $amount } PV { $whom }
    }
rules-do-delay =
    { $whom ->
        [se] se <delay>retrasa</delay>
        [te] te <delay>retrasa</delay>
       *[other] <delay>retrasa</delay> { $whom }
    }
rules-do-hasten =
    { $whom ->
        [se] se <hasten>apresura</hasten>
        [te] te <hasten>apresura</hasten>
       *[other] <hasten>apresura</hasten> { $whom }
    }
rules-do-pounce = se abalanza para atacar en su primer turno
rules-do-break-block =
    { $whom ->
        [te] te quita el <block>bloqueo</block>
       *[other] quita el <block>bloqueo</block> { $whom }
    }
rules-do-cleanse = elimina toda <interference>interferencia</interference>
rules-do-extra-dice = añade { $count } { rules-dice } a la tirada de este turno
rules-do-summon = <summon>invoca</summon> a { $count ->
        [1] { $enemy }
       *[other] { $enemy } { TIMES($count) }
    }
rules-do-spend-charges = gasta { rules-some-charges }
rules-do-steal-gold = te roba { rules-some-gold }
rules-do-drop-gold = suelta { rules-some-gold }
rules-do-relic-choice =
    { $count ->
        [1] encuentra una { rules-relics-offered } al azar
       *[other] elige { 1 } de { $count } { rules-relics-offered }
    }
rules-relics-offered =
    { $rarity ->
        [any] { rules-unit-relics }
       *[other] { rules-unit-relics } { rules-rarity }
    }
rules-do-find = encuentra { $relic }
rules-do-temper =
    { $count ->
        [1] <temper>templa</temper> una reliquia al azar
       *[other] reparte { $count } <temper>temples</temper> al azar entre tus reliquias
    }
rules-do-purge = pierde la mitad de tus reliquias al azar; las demás mejoran un { PERCENT($share) } (salvo en efectos de números enteros, como los dados)
rules-do-carve = <carve>talla</carve> { $count } cara{ rules-s } con el valor que elijas
rules-do-carve-to = <carve>talla</carve> un { $face } en { $count } cara{ rules-s }
rules-do-material = convierte { $count } { rules-dice } en { $material }
rules-do-material-choice =
    { $count ->
        [1] da a un dado un <material>material</material> al azar
       *[other] elige { 1 } de { $count } <material>materiales</material> para un dado
    }
rules-do-break-material = su <material>material</material> se rompe
rules-do-shatter = esta reliquia se hace añicos
rules-do-fight-elite = lucha contra un enemigo de élite
rules-do-fight = empieza un combate

## Interference

rules-interfere-lock = <lock>traba</lock> { $dice }
rules-interfere-steal = <steal>roba</steal> { $dice }
rules-interfere-hex = <hex>embruja</hex> { $dice }
rules-interfere-crack = <crack>agrieta</crack> { $dice }
rules-interfere-chain_lock = <chain_lock>encadena</chain_lock> { $dice } a un dado vecino
rules-interfere-corrupt = <corrupt>corrompe</corrupt> { $dice }
rules-interfere-jam = <jam>atasca</jam> { $count } de tus <reroll>relanzamientos</reroll>
rules-interfere-douse = <douse>apaga</douse> tus elementos
rules-interfere-chaos = siembra el <chaos>caos</chaos> en tus dados retenidos
rules-interfere-seal = <seal>sella</seal> tu última <hand>mano</hand>
rules-interfere-silence = <silence>silencia</silence> { $count } de tus reliquias

## Changes to a stat, and the stats, which agree with $count

rules-add = { SIGNED($amount) } { $stat }
rules-add-share = { SIGNED_PERCENT($amount) } { $stat }
rules-add-spare-block = { SIGNED_PERCENT($amount) } de los <pips>puntos</pips> <spare_dice>sobrantes</spare_dice> como <block>bloqueo</block>
rules-add-rest-healing = { SIGNED_PERCENT($amount) } de los PV máximos como <heal>curación</heal> al descansar
rules-scale = { TIMES($factor) } { $stat }
rules-set = valor base: { $amount } { $stat }
rules-set-share = valor base: { PERCENT($amount) } { $stat }

rules-stat-max_hp = { rules-unit-max-hp }
rules-stat-dice = { rules-dice }
rules-stat-rerolls = <reroll>relanzamiento{ rules-s }</reroll>
rules-stat-hold_limit = de <hold_limit>límite de retención</hold_limit>
rules-stat-parries = { rules-unit-parries } por acto
rules-stat-parry_damage = del valor de una <parry>Parada</parry> infligido como daño
rules-stat-spare_block = de <block>bloqueo</block> por <pips>puntos</pips> <spare_dice>sobrantes</spare_dice>
rules-stat-block_kept = de <block>bloqueo</block> conservado entre turnos
rules-stat-damage_dealt = de <damage_dealt>daño infligido</damage_dealt>
rules-stat-damage_taken = de <damage_taken>daño recibido</damage_taken>
rules-stat-element_chance = de probabilidad <element>elemental</element>
rules-stat-fire_chance = de probabilidad de <fire>Fuego</fire>
rules-stat-ice_chance = de probabilidad de <ice>Hielo</ice>
rules-stat-lightning_chance = de probabilidad de <lightning>Rayo</lightning>
rules-stat-wind_chance = de probabilidad de <wind>Viento</wind>
rules-stat-combo_power = de <combo_power>poder de combo</combo_power>
rules-stat-fire_power = de <combo_power>poder</combo_power> para los combos de <fire>Fuego</fire>
rules-stat-ice_power = de <combo_power>poder</combo_power> para los combos de <ice>Hielo</ice>
rules-stat-lightning_power = de <combo_power>poder</combo_power> para los combos de <lightning>Rayo</lightning>
rules-stat-wind_power = de <combo_power>poder</combo_power> para los combos de <wind>Viento</wind>
rules-stat-relic_slots = hueco{ rules-s } de reliquia
rules-stat-consumable_slots = hueco{ rules-s } de consumible
rules-stat-relic_choices = { rules-unit-relics } en cada elección
rules-stat-rare_chance = de probabilidad de reliquias raras
rules-stat-relic_drop_chance = de probabilidad de que un combate común deje reliquias
rules-stat-consumable_drop_chance = de probabilidad de que un combate deje un consumible
rules-stat-elite_relics =
    { $count ->
        [one] elección
       *[other] elecciones
    } de reliquias tras los combates de élite
rules-stat-gold_gain = de <gold>oro</gold> en las recompensas
rules-stat-skip_gold = de <gold>oro</gold> por omitir reliquias
rules-stat-shop_prices = en los precios de las tiendas
rules-stat-rest_healing = de <heal>curación</heal> al descansar
rules-stat-enemy_hp = de PV para los enemigos
rules-stat-enemy_damage = de daño enemigo
rules-stat-interference_turns = turno{ rules-s } de duración para toda <interference>interferencia</interference>
rules-stat-extra_enemies = enemigo{ rules-s } en los combates comunes
rules-stat-upgrade_choices = mejora{ rules-s } en cada elección
rules-stat-level_cap = al límite de <hand_level>niveles de mano</hand_level>
rules-stat-carving_cap = al límite de caras <carve>talladas</carve>
rules-stat-top_level = al nivel en que una reliquia queda <mastered>Dominada</mastered>
rules-stat-free_restocks =
    { $count ->
        [one] reposición
       *[other] reposiciones
    } gratis en cada tienda

## Rules. Where one is about a face, $dice is such as "6s".

rules-rule-wild-face = los { $dice } son <wild>comodines</wild>
rules-rule-wild-element = los dados de { $element } son <wild>comodines</wild>
rules-rule-straights-wrap = las <straight>escaleras</straight> pueden enlazar el { 6 } con el { 1 }
rules-rule-straights-skip = las <straight>escaleras</straight> pueden saltarse una cara
rules-rule-never-rolls = tus dados nunca sacan { $face }
rules-rule-free-hold = los { $dice } no cuentan para tu <hold_limit>límite de retención</hold_limit>
rules-rule-only-element = los dados elementales son de { $element }
rules-rule-every-die = los dados son siempre de { $element }
rules-rule-no-elements = sin <element>elementos</element>
rules-rule-resists = eres inmune a { $kind }
rules-rule-immune = inmune a { $status }
rules-rule-enemies-immune = los enemigos son inmunes a { $status }
rules-rule-taunt = mientras viva, no puedes elegir como objetivo a sus aliados
rules-rule-mirror = toda <hand>mano</hand>, también las de La Maldición, toma las <chips>fichas</chips> y el <mult>multi</mult> del rango opuesto, y hay que jugar la de mayor rango que formen los dados
rules-rule-no-repeats = no puedes jugar la misma <hand>mano</hand> dos veces seguidas
rules-rule-empty-shops = las tiendas están vacías
rules-rule-elite-pairs = los enemigos de élite vienen de dos en dos
rules-rule-elite-rares = los enemigos de élite dejan reliquias raras
rules-rule-die-ignores = las <interference>interferencias</interference> que caen en este dado no hacen nada
rules-rule-die-takes-no-hold = este dado no cuenta para tu <hold_limit>límite de retención</hold_limit>
rules-rule-die-element = este dado siempre saca { $element }
rules-rule-echo-chamber = La Maldición tiene dos fases, tus dos últimas encarnaciones, y deja una reliquia rara

## Names

rules-family =
    { $family ->
       *[high_die] Dado alto
        [pairs] Parejas
        [set] Grupos
        [house] Fulls
        [straight] Escaleras
    }
rules-room-fight = un combate común
rules-room-elite = una sala de élite
rules-room-event = un evento
rules-room-shop = una tienda
rules-room-rest = una sala de hoguera
rules-room-treasure = una sala del tesoro
rules-room-boss = la sala de un jefe
rules-room-curse = la sala del trono
rules-echo-name = { $archetype } caído

## Whole sentences about content

rules-cannot-be-tempered = No se puede <temper>templar</temper>.
rules-lasts-turn = Dura este turno.
rules-lasts-fight = Dura este combate.
rules-lasts-cycle = Dura un <cycle>Ciclo</cycle>.
rules-lasts-turns = Dura { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }.
rules-archetype = { $hp } PV. Empieza con { $relic }.
rules-knack = <knack>Don</knack>: { $knack }.
rules-excludes = Incompatible con { $items }.
rules-every-die-is = Todos los dados son de { $items }.
rules-begins-with = Empieza con { $items }.
rules-knows = Conoce { $items }.
rules-curse-is = La Maldición es { $items }.
rules-starting-dice =
    { $carved ->
        [yes] { $count } { $dice } con las caras { $faces }
       *[no] { $count } { $dice }
    }
rules-enemy-hp = { $hp } PV.
rules-enemy-attack = { $name }: { $hits ->
        [1] { $damage }
       *[other] { $damage } × { $hits }
    } de daño cada { $turns ->
        [one] turno
       *[other] { $turns } turnos
    }.

## What an enemy is about to do

intent-wait = No hace nada este turno.
intent-countdown = Solo avanza su <countdown>cuenta atrás</countdown>.
intent-attack =
    { $hits ->
        [1] Ataca con { $damage } de daño.
       *[other] Ataca { $hits } veces con { $damage } de daño.
    }
intent-hand = Juega una <hand>mano</hand> de { $estimated ->
        [yes] aproximadamente { $least }
       *[no] { $least }
    } a { $most } de daño, { $mean } de media. A eso se suma su <combo>combo</combo>.

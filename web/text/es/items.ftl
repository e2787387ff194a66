items-kind =
    { $noun ->
       *[relic] Reliquia
        [consumable] Consumible
        [material] Material
        [keystone] Piedra angular
        [skill] Habilidad
        [modifier] Modificador
        [achievement] Logro
        [hand_level] Nivel de mano
        [knack] Don
        [boon] Bendición
        [boon_with_a_price] Bendición con precio
        [challenge] Desafío
        [carving] Tallado
        [service] Servicio
        [upgrade] Mejora
    }
items-kind-of-rarity =
    { items-kind } { $rarity ->
       *[common] común
        [uncommon] inusual
        [rare] { $noun ->
            [relic] rara
            [keystone] rara
            [skill] rara
            [boon] rara
            [boon_with_a_price] rara
            [upgrade] rara
           *[other] raro
        }
    }
items-kind-with-level = { $kind }, nivel { $level }
items-kind-mastered = { $kind }, Dominada
items-level-badge = N{ $level }

items-build = Piedras angulares y reliquias
items-no-relics = Sin reliquias.
items-hand-levels = Niveles de mano
items-levels-gained = { $total } de { $cap } niveles
items-family-level = { $family }, nivel { $level }
items-modifiers = Modificadores acumulados
items-no-modifiers = Sin modificadores.
items-run-out = Agotado
items-name-run-out = { $name } (agotado)
items-pool = Dados de la reserva
items-die = Dado { $number }:

items-use = Usar
items-keep = Guardar
items-not-now = Ahora no
items-discard = Descartar

items-carving = Tallar un { $value }
items-carving-text =
    { $faces ->
        [one] <carve>Talla</carve> un { $value } en { $faces } cara de tus dados.
       *[other] <carve>Talla</carve> un { $value } en { $faces } caras de tus dados.
    }
items-tempering = Temple
items-tempering-text = Sube un nivel una de tus reliquias.
items-healing = Curación
items-healing-text = Recupera { $hp } PV.
items-healing-unhurt = Cura tus heridas.
items-purse = Bolsa
items-purse-text = Gana { $gold } de oro.

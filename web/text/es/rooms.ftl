rooms-continue = Continuar
rooms-options = Opciones

rooms-gatekeeper = El Guardián de la Puerta
rooms-gatekeeper-greeting = «Nadie baja con las manos vacías. Elige una».
rooms-boons = Bendiciones disponibles
rooms-boon-kind =
    { $priced ->
        [yes] Bendición con precio
       *[no] Bendición
    }

rooms-rest-site = Hoguera
rooms-rest-story = Alguien dejó un fuego encendido. Durará para una sola tarea.
rooms-tasks = Tareas
rooms-rest = Descansar
rooms-rest-heals = Recupera { $hp } PV.
rooms-rest-unhurt = No tienes heridas. Siéntate un rato y sigue tu camino.
rooms-temper = Templar
rooms-temper-text = Sube un nivel una de tus reliquias.
rooms-temper-refusal = No puedes templar ninguna de tus reliquias.
rooms-drill = Entrenar
rooms-drill-text =
    Recupera una <parry>Parada</parry>.
    Tienes { $parries } de { $most }.
rooms-carve = Tallar
rooms-carve-text =
    { $faces ->
        [one] <carve>Talla</carve> { $faces } cara con el valor que elijas.
       *[other] <carve>Talla</carve> { $faces } caras con el valor que elijas.
    }
rooms-carved-so-far = Has <carve>tallado</carve> { $carved } de { $most }.

rooms-spoils = Botín
rooms-treasure = Tesoro
rooms-gold-found = { $gold } de oro
rooms-choose-relic = Elige una reliquia
rooms-choose-upgrade = Elige una mejora
rooms-more-choices =
    { $count ->
        [one] Queda { $count } elección más
       *[other] Quedan { $count } elecciones más
    }
rooms-relics = Reliquias disponibles
rooms-upgrades = Mejoras disponibles
rooms-tempers-yours = Templa la tuya al nivel { $level }
rooms-carving = Talla
rooms-carving-text = <carve>Talla</carve> caras de tus dados con el valor que elijas.
rooms-skip-for-gold = Omitir por { $gold } de oro
rooms-pass-by = Pasar de largo

rooms-pedlar = El Buhonero
rooms-wares = Mercancías
rooms-buy = Comprar { $name }
rooms-sold = Vendido
rooms-price-unit = de oro
rooms-sell = Vender
rooms-restock = Reponer por { $price }
rooms-restock-free = Reponer gratis
rooms-leave = Salir

rooms-pedlar-says = «{ $remark }»
rooms-pedlar-greeting = Cada pieza tuvo un dueño cuidadoso. Por poco tiempo.
rooms-pedlar-bare = Los estantes están vacíos.
rooms-pedlar-fine-choice = Buena elección. No tardará en volver a mis manos.
rooms-pedlar-suits-you = Te sienta bien. Al anterior también le sentaba bien.
rooms-pedlar-no-wrapping = No hará falta envolverlo, me parece.
rooms-pedlar-bought-back = Sabía que volvería a casa.
rooms-pedlar-restocked = Esto lo guardo para los buenos clientes.
rooms-pedlar-sold-out = Ya no está, y bien sabes adónde fue.

rooms-temper-relic = Templar una reliquia
rooms-sell-relic = Vender una reliquia
rooms-make-room = Haz sitio para { $name }
rooms-sells-for = Se vende por { $price } de oro
rooms-confirm-sale = ¿Vender { $name } por { $price } de oro?
rooms-confirm-give-up = ¿Renunciar a { $name }?
rooms-takes-its-place = En su lugar tendrás { $name }.
rooms-levels-lost = Sus niveles y cargas se pierden.
rooms-replace = Sustituir

map-act =
    { $act ->
        [1] Acto I
        [2] Acto II
        [3] Acto III
       *[other] Acto { $act }
    }
map-of-act = Mapa: { $act }
map-legend = Leyenda
map-room-name =
    { $room ->
       *[fight] Combate
        [elite] Élite
        [event] Evento
        [shop] Tienda
        [rest] Hoguera
        [treasure] Tesoro
        [boss] Jefe
        [curse] La Maldición
    }
map-room-text =
    { $room ->
       *[fight] Enemigos, oro y, a veces, una reliquia.
        [elite] Un combate duro con mejor recompensa.
        [event] Un desconocido, un altar o una apuesta.
        [shop] Gasta oro en reliquias y consumibles.
        [rest] Cúrate, <temper>templa</temper> una reliquia o recupera una <parry>Parada</parry>.
        [treasure] Una recompensa sin combate.
        [boss] Todos los caminos llevan aquí.
        [curse] El último vencedor ocupa el trono.
    }
map-leads-to = Lleva a: { $rooms }.
map-enter-a-room = Entrar en una sala
map-enter = Entrar: { $name }
map-standing =
    { $standing ->
       *[visited] { $name }, sala visitada
        [here] { $name }, estás aquí
        [open] { $name }, sala abierta
        [ahead] { $name }, más adelante
        [missed] { $name }, fuera de alcance
    }

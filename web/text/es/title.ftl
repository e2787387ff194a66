title-tagline = Lanza los huesos. Toma el trono. Sé la maldición del próximo héroe.
title-on-throne = En el trono: { $name }
title-new-run = Nueva partida
title-runs =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
title-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
title-deepest-cycle = mejor Ciclo: { $cycle }
title-points-to-spend =
    { $count ->
        [one] { $count } Punto de Habilidad por gastar
       *[other] { $count } Puntos de Habilidad por gastar
    }
title-icon-credit = Iconos de los colaboradores de game-icons.net, CC BY 3.0

title-who-descends = ¿Quién desciende?
title-archetypes = Arquetipos
title-choose-hero = Elegir un héroe
title-signature-relic = Reliquia distintiva
title-knack = Don
title-name = Nombre
title-seed = Semilla
title-seed-random = Al azar
title-descend = Descender
title-challenges = Desafíos
title-challenge-terms = Cada uno tiene un inicio fijo y sus propias reglas. No entra en la clasificación, no da Puntos de Habilidad y deja a tu eco en su trono. Elige uno para empezarlo.
title-challenge-won = Superado

title-daily = Partida diaria
title-daily-hero-and-time = { $archetype } · quedan { $time }
title-daily-unplayed = Aún sin jugar
title-daily-heading = La partida diaria
title-daily-day = Día (UTC)
title-daily-time-left = Tiempo restante
title-daily-best = Tu récord
title-daily-result =
    { $tries ->
        [one] { $score } en { $tries } intento
       *[other] { $score } en { $tries } intentos
    }
title-daily-no-result = Aún ninguno
title-daily-hero = Juegas como { $archetype }
title-daily-skills-heading = Las habilidades de hoy, en vez de las tuyas
title-daily-skills = Habilidades
title-daily-terms = Todos tienen la misma semilla, el mismo héroe y el mismo eco. Juega cuantas veces quieras: cuenta tu mejor puntuación. No da Puntos de Habilidad y deja a tu propio eco en su trono.
title-daily-try-again = Reintentar
title-daily-board = Tabla de hoy

title-sandbox = Pruebas
title-sandbox-heading = Campo de pruebas: { $archetype }
title-sandbox-terms = Una partida para probar cosas. No se registra ni cambia tu progreso.
title-sandbox-relics = Reliquias. Repite una para templarla
title-sandbox-first-fight = El primer combate
title-sandbox-choice =
    { $kind ->
       *[relic] Reliquia que añadir
        [enemy] Enemigo que añadir
    }
title-sandbox-add =
    { $kind ->
       *[relic] Añadir reliquia
        [enemy] Añadir enemigo
    }
title-sandbox-take-out = Quitar { $name }
title-sandbox-dice = Dados, desde la izquierda
title-sandbox-faces = Caras del dado { $die }
title-sandbox-material = Material del dado { $die }
title-sandbox-plain = Normal
title-sandbox-take-out-die = Quitar el dado { $die }
title-sandbox-change-die = Cambiar un dado
title-sandbox-wrong-faces = El dado { $die } necesita seis caras, cada una del 1 al 6.
title-sandbox-begin = Empezar

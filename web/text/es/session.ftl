session-achievement = Logro: { $name }
session-deed = Hazaña: { $name }
session-deed-unlocks = Desbloquea { $names }.
session-unlocked = Desbloqueado
session-difficulty = Dificultad { $level } para { $archetype }
session-skill-points =
    { $count ->
        [one] Has ganado { $count } Punto de Habilidad.
       *[other] Has ganado { $count } Puntos de Habilidad.
    }
session-stale = El juego había avanzado en otra pestaña, así que eso no se ha hecho. Esta pestaña ya está al día.

session-not-answering = Bonecrown no responde.
session-outage = Bonecrown no responde. Vuelve a iniciar el programa y esta página seguirá desde tu última jugada guardada.

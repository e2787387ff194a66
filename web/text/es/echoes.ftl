echoes-duel-named = Duelo contra { $name }
echoes-duel-shared = Duelo contra un eco compartido
echoes-duel-fallen-hero = Duelo contra el Héroe Caído
echoes-duel-choose = Elige un equipo con el que hayas ganado. Un duelo es solo práctica: no afecta a tu progreso.
echoes-duel-no-builds = Ninguno de los ecos de esta página es tuyo.

echoes-refused = Se ha rechazado ese eco y no ha cambiado nada.
echoes-warnings = Avisos
echoes-quoted = «{ $words }»

echoes-hp = PV
echoes-crowned-hp = { $hp }, pierde hasta { $most } por turno
echoes-skill-points = Puntos de Habilidad
echoes-elemental-chance = Probabilidad elemental
echoes-interference = Interferencia

echoes-origin-copy = Copia de tu Generación { $generation }
echoes-origin-won = Generación { $generation }
echoes-origin-imported = Importado
echoes-origin-found = Hallado en el trono

career-difficulty = Dificultad
career-difficulty-all = Todas
career-difficulty-level = Dificultad { $level }
career-difficulty-lower = Bajar la dificultad
career-difficulty-raise = Subir la dificultad
career-difficulty-plain = Dificultad { $level }.
career-difficulty-named = Dificultad { $level }: { $rule }.
career-lower-rules-hold = También rigen las reglas de los niveles inferiores.
career-no-rule = No se añade ninguna regla.
career-win-to-open = Gana con este héroe para abrir la siguiente.
career-daily = Diaria

career-next-goal = Próximo objetivo
career-deeds-done = Hazañas logradas
career-goal-name = { $name }.
career-unlocks = Desbloquea { $names }.
career-deed-done = Has logrado { $deed }, que desbloquea { $names }.
career-attempt = Intentarlo

hall-on-throne = En el trono
hall-past-echo = Un eco del pasado
hall-duel = Duelo
hall-export = Exportar
hall-restore = Devolver al trono
hall-who-reigns = Quién reina
hall-lineage = Quienes ocuparon el trono
hall-import-echo = Importar un eco
hall-no-match = Ninguna victoria coincide
hall-empty = Nadie ha tomado el trono
hall-empty-text = Vence a La Maldición y tu equipo ocupará su lugar. Aquí se guardan todas las generaciones.

hall-generations = Generaciones
hall-difficulty = Dificultad { $level }.
hall-beat = Venció a { $name }.
hall-beaten-by = Cayó ante { $name }.
hall-runs-ended =
    { $count ->
        [one] Puso fin a { $count } partida.
       *[other] Puso fin a { $count } partidas.
    }
hall-reigning = Ocupa el trono.

hall-export-title = Exportar a { $name }
hall-copy-outcome =
    { $outcome ->
        [copied] Código copiado.
        [refused] El navegador no ha permitido copiarlo. Está seleccionado para que lo copies tú.
       *[untried] Cualquiera puede retarlo a un duelo o sentarlo en su trono.
    }
hall-share-code = Código para compartir
hall-copy-code = Copiar código
hall-save-file = Guardar archivo

hall-import-title = Un eco compartido
hall-paste-code = Pega un código compartido
hall-choose-file = O elige un archivo
hall-import-problem =
    { $problem ->
        [too_large] Supera 1 MiB: es demasiado grande para ser un eco.
       *[unreadable] No se ha podido leer el archivo.
    }
hall-import-note = Al importarlo, ocupa el trono. El eco al que sustituye se guarda aquí.
hall-import = Importar
hall-show = Ver

## Every page

site-pages = Páginas
site-rankings = Clasificación
site-echoes = Ecos
site-languages = Idiomas
site-how-to-join = La clasificación ha reproducido todas estas partidas para comprobarlas. Para participar, indica su dirección en el juego.
site-font-licence = Licencia de la fuente
site-nothing = Nada que mostrar
site-not-found = Esa página o entrada no existe.
site-try-later = La clasificación no puede responder ahora. Inténtalo dentro de poco.
site-wrong-address = Hay algún error en esta dirección.

## Lists

site-lists = Listas
site-overall = General
site-daily = Diaria
site-daily-run = Partida diaria del { $day }
site-difficulty = Dificultad
site-order = Orden
site-by-score = Por puntuación
site-by-depth = Por profundidad
site-day-before = Día anterior
site-day-after = Día siguiente
site-rulesets = Reglamentos
site-ruleset =
    { $current ->
        [yes] { $name } (actual)
       *[no] { $name }
    }
site-ruleset-closed = Reglamento { $rules } (cerrado)
site-paging = Paginación
site-previous = Anterior
site-next = Siguiente
site-page = Página { GROUPED($page) } de { GROUPED($pages) }
site-no-runs = Aún no hay ninguna partida aquí.
site-players = Jugadores: { GROUPED($count) }
site-to-echoes = Ecos de los vencedores con estas reglas

## A run

site-rank = Puesto
site-player = Jugador
site-archetype = Arquetipo
site-score = Puntuación
site-depth = Profundidad
site-depth-reached =
    { $cycle ->
        [0] Piso { $floor }
       *[other] Ciclo { $cycle }, piso { $floor }
    }
site-cycles = Ciclos superados
site-damage = Daño
site-best-hand = Mejor mano
site-difficulty-level = Dificultad { $level }
site-replay-hidden = La repetición está oculta hasta que termine el día.
site-download-replay = Descargar la repetición
site-modifiers = Modificadores acumulados
site-no-modifiers = Esta partida no tomó ningún modificador de Ciclo.
site-modifier =
    { $times ->
        [1] { $name }
       *[other] { $name } ×{ $times }
    }
site-modifier-over = { $modifier } (agotado)
site-build = Equipo
site-dice = Dados
site-no-material = Sin material.
site-submitted = Enviada el { $day } · Entrada { $id }

## Echoes

site-echoes-title = Ecos de los vencedores
site-echoes-note = Importa uno en el Salón de los Ecos del juego y será el último jefe de tu próxima partida.
site-no-echoes = Nadie ha roto aún La Maldición.
site-to-rankings = Clasificación con estas reglas
site-echo-name = Eco de { $player }
site-echo-figures = { $dice } dados · { GROUPED($score) } puntos
site-share-code = Código para compartir
site-download-echo = Descargar el eco

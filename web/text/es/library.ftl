library-title = Biblioteca
library-page =
    { $page ->
        [skills] Habilidades
        [codex] Códice
        [achievements] Logros
        [history] Historial
        [hall] Salón de los Ecos
        [leaderboard] Clasificación
       *[wardrobe] Vestuario
    }
library-link =
    { $page ->
        [skills] Habilidades
        [codex] Códice
        [hall] Salón de los Ecos
        [achievements] Logros
        [history] Historial
        [leaderboard] Clasificación
       *[wardrobe] Vestuario
    }
library-settings = Ajustes
library-help = Ayuda

library-achievement-group =
    { $group ->
        [dungeon] La mazmorra
        [curse] La Maldición
       *[endless] Modo Infinito
    }
library-achievement-points =
    { $count ->
        [one] { $count } Punto de Habilidad
       *[other] { $count } Puntos de Habilidad
    }
library-achievement-unlocks = Desbloquea «{ $cosmetic }»
library-earned-so-far = Conseguidos hasta ahora
library-achievements-earned = Logros conseguidos
library-earned-on = Conseguido: { $date }

library-no-run-matches = Ninguna partida coincide
library-try-difficulty = Prueba con otra dificultad.
library-history-empty = Aún no hay nada escrito
library-history-empty-text = Cada partida terminada se guarda aquí, con su equipo, su ruta y lo que le puso fin.
library-past-runs = Partidas anteriores
library-run-number = Partida { $number }
library-run-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
library-run-relics =
    { $count ->
        [one] { $count } reliquia
       *[other] { $count } reliquias
    }
library-past-run = Una partida anterior
library-save-replay = Guardar repetición

library-boards = Clasificaciones
library-board =
    { $board ->
        [own] Tus partidas
        [public] Pública
       *[winners] Ecos ganadores
    }
library-sort-by = Ordenar por
library-order =
    { $order ->
        [score] Puntuación
        [depth] Profundidad
        [damage] Daño total
        [best_hand] Mejor mano
       *[newest] Más recientes
    }
library-archetype = Arquetipo
library-all-archetypes = Todos
library-player = Jugador
library-any-player = Cualquiera
library-try-filters = Prueba con otro nombre, arquetipo o dificultad.
library-board-empty = Nadie ha bajado más todavía
library-board-empty-text = Vence a La Maldición y continúa al Ciclo 1. Aquí se clasifican todas las partidas del Modo Infinito.
library-difficulty = Dificultad
library-date = Fecha
library-total-damage = Daño total
library-highest-hand = Mejor mano
library-modifiers = Modificadores

library-rack =
    { $kind ->
        [dice] Dados
        [board] Tableros
       *[title] Títulos
    }
library-plain-look =
    { $kind ->
        [dice] Hueso
        [board] Fieltro carmesí
       *[title] Sin título
    }
library-preview = Vista previa
library-worn = En uso

board-setting = Clasificación pública
board-setting-none = Ninguna: no se envía nada.
board-change-label = Cambiar la clasificación pública
board-change = Cambiar
board-title = La clasificación pública
board-setup-note = No se envía nada a una clasificación hasta que abres sus listas o envías una partida. Cada nombre pertenece a quien lo usa allí primero. Borra la dirección para no usar ninguna.
board-save = Guardar
board-address = Dirección de la clasificación
board-address-example = Ej.: https://board.example.org
board-your-name = Tu nombre
board-none = No has elegido clasificación
board-none-note = En una clasificación pública entra todo el que le envía una partida, una vez comprobada. Hasta que elijas una, no se envía nada.
board-choose = Elegir clasificación
board-past-rules = Esta clasificación ha pasado a otras reglas
board-past-rules-note = Estas son sus listas para las reglas de tu juego. Ya no acepta partidas con ellas.
board-other-rules = Esta clasificación usa otras reglas
board-other-rules-note = Usa otra versión del juego u otros datos de reglas, así que sus puntuaciones no son comparables con las tuyas.
board-rules = Reglas
board-rules-yours = Las tuyas
board-rules-current = { $name } (actual)

board-asking = Consultando la clasificación…
board-trying = Intentando…
board-try-again = Reintentar
board-error-title =
    { $kind ->
       *[unreachable] La clasificación no responde
        [not_a_board] Eso no es una clasificación
        [busy] La clasificación está ocupada
        [missing] La clasificación no tiene eso
        [refused] La clasificación se ha negado
    }
board-unreachable = No se ha podido conectar con la clasificación.
board-wrong-answer = La respuesta no era la de una clasificación de Bonecrown.
board-redirected = Esa dirección redirige a otra, y el juego no sigue redirecciones.
board-overloaded = La clasificación está recibiendo demasiadas solicitudes.
board-advice-unreachable = Puede que esté caída, que no tengas conexión o que su dirección sea incorrecta o haya cambiado.
board-advice-address = Revisa la dirección de la clasificación.
board-retry-never = Esperar no lo arreglará.
board-retry-when-allowed = El juego lo reintentará en cuanto la clasificación lo permita.
board-retry-by-itself = El juego lo reintentará por su cuenta, y cada vez que se inicie.

board-refusal =
    { $code ->
        [malformed] La clasificación no ha podido leer la solicitud.
        [too_large] La partida es demasiado grande para enviarla.
        [bad_name] Ese nombre no es válido. Elige otro.
        [bad_signature] La firma no corresponde al nombre y a la repetición.
        [other_rules] Esta clasificación es para otras reglas.
        [unranked] Las partidas de este tipo no se clasifican.
        [false_replay] La repetición no ha superado la comprobación.
        [name_taken] Ese nombre, o uno parecido, es de otro jugador o no está permitido. Elige otro.
        [removed] Quien administra la clasificación ha eliminado esta partida.
        [day_closed] Esa partida diaria ya se ha cerrado.
        [replay_hidden] La repetición está oculta hasta que termine el día.
        [not_found] Esa entrada no existe.
        [method_not_allowed] La clasificación no admite esa solicitud.
        [day_not_open] Esa partida diaria aún no se ha abierto en la clasificación.
        [too_slow] El envío no ha llegado completo a tiempo.
        [rate_limited] Demasiadas solicitudes. Inténtalo dentro de poco.
        [busy] La clasificación está ocupada comprobando partidas. Inténtalo dentro de poco.
        [unavailable] La clasificación tiene un fallo. Inténtalo más tarde.
       *[other] La clasificación dice, en inglés: { $message }
    }
board-epitaph-won = Rompió La Maldición y ocupó el trono.
board-epitaph-retired = Terminó la partida tras el Ciclo { $cycle }.
board-epitaph-floor = La partida terminó en el piso { $floor }.
board-epitaph-cycle = La partida terminó en el piso { $floor } del Ciclo { $cycle }.
board-echo-name = Eco de { $name }

board-rankings = Clasificación
board-list = Lista
board-overall = General
board-daily = Partida diaria
board-day = Día
board-today = Hoy
board-order = Ordenar por
board-score = Puntuación
board-depth = Profundidad
board-rank-of-players =
    { $players ->
        [one] Ocupas el puesto { $rank } de { $players } jugador.
       *[other] Ocupas el puesto { $rank } de { $players } jugadores.
    }
board-players =
    { $players ->
        [one] { $players } jugador.
       *[other] { $players } jugadores.
    }
board-no-own-run = No tienes ninguna partida en esta lista.
board-empty = Aún no hay nadie en esta lista
board-empty-note = Estrénala: envía una partida al terminarla, o más tarde desde el Historial.
board-rank-unknown = No se conoce tu puesto.
board-asking-again = Consultando…
board-ask-again = Reintentar
board-rank = Puesto
board-player = Jugador
board-archetype = Arquetipo
board-cycles-cleared = Ciclos superados
board-damage = Daño total
board-best-hand = Mejor mano
board-modifiers = Modificadores
board-you = Tú
board-titled = { $name } { $title }
board-standing =
    { $standing ->
       *[fell] Cayó
        [retired] Reclamada
        [abandoned] Abandonada
        [interrupted] Interrumpida
        [in_progress] En curso
    }

board-entry = Una partida clasificada
board-with-packs = Con { $packs }.
board-difficulty = Dificultad
board-reached = Llegó a
board-submitted = Enviada
board-build = Equipo de { $archetype }
board-replay-hidden = Su repetición está oculta hasta que termine el día, dentro de { $time }.
board-watch = Ver
board-echo = Eco

board-all-archetypes = Todos
board-winners = Ecos de los vencedores
board-winner-kind = { $archetype } · { $score } puntos
board-winner-build =
    { $dice ->
        [one] { $dice } dado
       *[other] { $dice } dados
    } · { $relics ->
        [one] { $relics } reliquia
       *[other] { $relics } reliquias
    }
board-no-winner = Aún no hay vencedores
board-no-winner-note = Vence a La Maldición y envía la partida, y otros podrán luchar contra tu equipo.
board-duel = Duelo
board-import = Importar
board-enthrone = ¿Sentarlo en tu trono?
board-enthrone-note = Será La Maldición de tus partidas. El eco al que sustituye se guarda en el Salón.
board-enthroned = Ya ocupa tu trono
board-enthroned-note = Tu próxima partida terminará contra él.

board-submit-button =
    { $progress ->
        [unranked] No clasifica
       *[unsent] Enviar
        [waiting] En espera
        [accepted] Tu puesto
        [refused] Rechazada
        [dropped] Eliminada
    }
board-mark =
    { $progress ->
       *[waiting] Pendiente de envío
        [accepted] En la clasificación
        [refused] Rechazada por la clasificación
        [dropped] Ya no está en la clasificación
    }
board-submit-note = Se envían tu nombre, tu título y la repetición de la partida, firmados con la clave de tu perfil. La clasificación comprueba sus { $score } puntos y la muestra a cualquiera.
board-send = Enviar
board-try-now = Reintentar
board-change-board = Cambiar destino
board-withdraw = Retirar
board-on-its-way = Ya está en camino
board-on-its-way-note = No se volverá a enviar, pero este intento ya no se puede anular.
board-sending = Enviando…
board-sending-note = La clasificación reproduce la partida para comprobarla.
board-waiting = Pendiente de envío
board-waiting-kept = La partida queda guardada.
board-waiting-no-board = No has elegido clasificación.
board-dropped = La clasificación ya no tiene esta partida
board-dropped-note = Quien la administra ha eliminado la partida o su nombre, o la clasificación ha empezado de cero.
board-send-again = Puedes volver a enviarla.
board-refused = La clasificación ha rechazado esta partida
board-unranked = Esta partida no puede clasificarse
board-has-run = La partida está en la clasificación
board-took-run = La clasificación aceptó la partida
board-rank-overall = Ocupas el puesto { $rank } de { $players } en la general.
board-rank-at-difficulty = Ocupas el puesto { $rank } de { $players } en dificultad { $difficulty }.
board-rank-on-day = Ocupas el puesto { $rank } de { $players } el { $day }.
board-rank-by-best = Es por tu mejor partida, de { $score } puntos.
board-asking-rank = Consultando tu puesto…
board-not-listed = No estás en su lista.
board-outbox =
    { $count ->
        [one] { $count } partida pendiente de envío
       *[other] { $count } partidas pendientes de envío
    }
board-outbox-note = Puedes retirar una partida desde su página del Historial.
board-moved = La dirección de la clasificación ha cambiado.
board-withdrawn-unsure = La partida { $run } se ha retirado, pero su último intento puede haber llegado a la clasificación.
board-withdrawn-late = La partida { $run } ya había llegado a la clasificación.
board-late-refused = La clasificación ha rechazado la partida { $run }. El motivo está en el Historial.
board-late-accepted = La partida { $run } ha llegado a la clasificación.

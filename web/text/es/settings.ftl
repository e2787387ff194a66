settings-title = Ajustes
settings-display = Pantalla
settings-speed = Velocidad
settings-speed-instant = Al instante
settings-motion = Movimiento
settings-motion-name =
    { $motion ->
       *[system] Del sistema
        [reduced] Reducido
        [full] Completo
    }
settings-text-size = Tamaño del texto
settings-sound = Sonido
settings-effects = Efectos
settings-music = Música
settings-volume-off = No
settings-profile = Perfil
settings-unlock = Desbloquear todo
settings-unlock-note = Todo el contenido y todas las dificultades, desde la próxima partida.
settings-aids = Ayudas
settings-odds = Probabilidades
settings-odds-note = Lo que puede salir con lo que retienes.
settings-hint = Pista
settings-hint-note = Qué conviene retener, cuando lo pidas.
settings-scaling = Escalado de enemigos
settings-scaling-note = De dónde salen las cifras de cada enemigo.
settings-tips = Consejos
settings-tips-note = La lección y una nota sobre cada novedad.
settings-teach-again = Repetir la lección
settings-will-teach = La lección y los consejos empezarán de nuevo.
settings-mods = Mods
settings-packs = Paquetes
settings-online = En línea

reference-log = Registro de combate
reference-log-partial = Lo ocurrido antes de abrir esta página no está registrado.
reference-log-empty = Tu próximo combate quedará escrito aquí, golpe a golpe.
reference-log-turn = Turno { $turn }

reference-chart = Tabla de manos
reference-chart-formula = Una mano inflige (sus <chips>fichas</chips> + los puntos de sus dados) × su <mult>multi</mult>, sin contar bonificaciones.
reference-chart-mirrored = Partida espejo: cada mano tiene los valores del rango opuesto.
reference-chart-hands = Manos, de menor a mayor rango
reference-chart-offered = En tus dados
reference-chart-needs = Requiere { $count } dados
reference-chart-chips = fichas
reference-chart-mult = de multi
reference-chart-level = N{ $level }:

reference-help = Ayuda
reference-keys = Teclas
reference-gamepad = Mando
reference-glossary = Glosario
reference-move-focus = Moverse entre controles
reference-scroll = Desplazar
reference-d-pad = Cruceta
reference-left-stick = Palanca izq.
reference-right-stick = Palanca der.

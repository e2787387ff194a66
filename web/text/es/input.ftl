input-key-space = Espacio
input-key-enter = Intro
input-key-escape = Esc
input-key-tab = Tab
input-key-home = Inicio
input-key-end = Fin
input-key-page-up = RePág
input-key-page-down = AvPág
input-pad-button =
    { $button ->
        [Select] Select
        [Start] Start
       *[other] { $button }
    }

input-pad-confirm = Pulsar el control seleccionado
input-pad-back = Volver o cerrar un consejo
input-pad-reroll = Relanzar
input-pad-strike = Atacar
input-pad-parry = Parada o pestaña anterior
input-pad-target = Siguiente objetivo o pestaña
input-pad-hold = Retener la mano elegida
input-pad-hand = Siguiente mano
input-pad-chart = Tabla de manos
input-pad-log = Registro de combate
input-pad-help = Ayuda
input-pad-menu = Menú o ajustes

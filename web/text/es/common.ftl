language-name = Español
language-credit = Traducido por un modelo de lenguaje.
language-setting = Idioma
language-of-browser = El del navegador
language-unavailable = No se ha podido descargar { $name }. Revisa la conexión y vuelve a elegirlo.
sentence-separator = { " " }
series-separator = { ", " }

date-unknown = Fecha desconocida
time-seconds = { $minutes } min { $seconds } s
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min
place-floor = Piso { $floor }
place-in-cycle = Ciclo { $cycle }, piso { $floor }

labelled = { $label }: { $value }
rarity-name =
    { $rarity ->
       *[common] Común
        [uncommon] Inusual
        [rare] Rara
    }
element-name =
    { $element ->
       *[fire] Fuego
        [ice] Hielo
        [lightning] Rayo
        [wind] Viento
    }
button-back = Volver
button-cancel = Cancelar
button-close = Cerrar
button-done = Listo

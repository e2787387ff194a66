standalone-loading = Cargando Bonecrown…
standalone-outage = Bonecrown no responde. Se está reiniciando y seguirá desde tu última jugada guardada.
standalone-update = Hay una versión nueva
standalone-update-text = Se iniciará la próxima vez que cargues esta página.

standalone-halt =
    { $reason ->
        [other_tab] Bonecrown está abierto en otra pestaña
        [newer_save] Estos datos son de una versión más reciente
        [no_storage] Este navegador no permite guardar
        [bad_save] No se han podido abrir los datos guardados
        [bad_rules] No se han podido cargar las reglas de este sitio
       *[no_engine] Bonecrown no ha podido iniciarse
    }
standalone-halt-text =
    { $reason ->
        [other_tab] Solo se juega en una pestaña a la vez. Cada jugada se guarda, así que puedes seguir en cualquiera de las dos.
        [newer_save] Se han dejado como estaban. Conéctate y recarga para obtener esa versión; puede que tengas que recargar dos veces.
        [no_storage] Permite que este sitio guarde datos o sal de la navegación privada, y luego recarga.
        [bad_save] Se han dejado como estaban. Si recargar no sirve, borra los datos de este sitio en los ajustes del navegador e importa un perfil que hayas exportado.
        [bad_rules] Tus datos guardados están intactos. Revisa la conexión o pide a quien administra este sitio que revise su carpeta de reglas.
       *[no_engine] Tus datos guardados están intactos. Revisa la conexión y recarga. El juego necesita un navegador reciente, con WebAssembly.
    }
standalone-halt-detail = Detalle técnico: { $detail }
standalone-play-here = Jugar aquí

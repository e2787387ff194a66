packs-title = Paquetes
packs-list = Paquetes, en el orden en que se aplican
packs-given = De la línea de comandos
packs-on = Sí
packs-off = No
packs-move =
    { $way ->
       *[earlier] Aplicar { $name } antes
        [later] Aplicar { $name } después
    }
packs-remove = Quitar
packs-remove-label = Quitar { $name }
packs-remove-question = ¿Quitar { $name }?
packs-remove-note = Las partidas jugadas con él se podrán seguir viendo. Para volver a jugarlo necesitarás su zip.
packs-none = Aún no hay paquetes
packs-none-note = Un paquete es un mod en un zip. Suéltalo en cualquier parte del juego, o impórtalo aquí abajo.
packs-refused = Se ha rechazado.
packs-note = Los paquetes posteriores prevalecen sobre los anteriores. Una partida solo entra en una clasificación con los mismos paquetes.
packs-run-keeps = La partida en curso conserva los suyos.
packs-import = Importar paquete
packs-not-zip = Aquí solo se puede soltar el zip de un paquete.
packs-unreadable = No se ha podido leer. Si es una carpeta, comprímela antes en un zip.

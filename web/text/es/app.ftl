app-failed = No se ha podido mostrar esta pantalla
app-failed-text = Todas tus jugadas están guardadas.
app-reload = Recargar
app-notices = Avisos
app-save-failed = { $reason } Cuando esté resuelto, repite la jugada.

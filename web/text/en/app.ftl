app-failed = This screen could not be drawn
app-failed-text = Every move so far is saved.
app-reload = Reload
app-notices = Notices
# $reason is a whole sentence.
app-save-failed = { $reason } Once that is mended, make the move again.

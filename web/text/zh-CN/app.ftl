app-failed = 无法显示此画面
app-failed-text = 此前的每一步都已保存。
app-reload = 重新加载
app-notices = 通知
app-save-failed = { $reason }问题解决后，请重新操作。

standalone-loading = 正在加载Bonecrown…
standalone-outage = Bonecrown没有响应，正在重新启动，随后会从你最后保存的一步继续。
standalone-update = 新版本已就绪
standalone-update-text = 下次加载本页面时启用。

standalone-halt =
    { $reason ->
        [other_tab] Bonecrown已在另一个标签页中打开
        [newer_save] 此存档来自更新的版本
        [no_storage] 此浏览器无法保存存档
        [bad_save] 无法打开存档
        [bad_rules] 无法加载本站的规则
       *[no_engine] Bonecrown无法启动
    }
standalone-halt-text =
    { $reason ->
        [other_tab] 同一时间只能在一个标签页中游玩。每一步都已保存，你可以在任意一个中继续。
        [newer_save] 存档未作改动。请联网并重新加载以获取该版本，可能需要加载两次。
        [no_storage] 请允许本站存储数据，或退出无痕浏览，然后重新加载。
        [bad_save] 存档未作改动。如果重新加载无效，请在浏览器设置中清除本站数据，再导入你导出过的档案。
        [bad_rules] 你的存档完好无损。请检查网络，或请本站管理员检查规则文件夹。
       *[no_engine] 你的存档完好无损。请检查网络后重新加载。游戏需要支持WebAssembly的较新浏览器。
    }
standalone-halt-detail = 技术细节：{ $detail }
standalone-play-here = 在此游玩

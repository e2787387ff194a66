hall-on-throne = 王座之上
hall-past-echo = 往昔的回响
hall-duel = 对决
hall-export = 导出
hall-restore = 送回王座
hall-who-reigns = 查看在位者
hall-lineage = 历代王座之主
hall-import-echo = 导入回响
hall-no-match = 没有符合条件的胜利
hall-empty = 还没有人夺得王座
hall-empty-text = 击败诅咒，你的构筑便会取而代之。每一代都会记录在此。

hall-generations = 历代
hall-difficulty = 难度{ $level }。
hall-beat = 击败了{ $name }。
hall-beaten-by = 败于{ $name }。
hall-runs-ended = 终结了{ $count }局。
hall-reigning = 现居王座。

hall-export-title = 导出{ $name }
hall-copy-outcome =
    { $outcome ->
        [copied] 分享码已复制。
        [refused] 浏览器不允许复制。分享码已选中，请手动复制。
       *[untried] 任何人都能与它对决，或让它登上自己的王座。
    }
hall-share-code = 分享码
hall-copy-code = 复制分享码
hall-save-file = 保存文件

hall-import-title = 分享的回响
hall-paste-code = 粘贴分享码
hall-choose-file = 或选择文件
hall-import-problem =
    { $problem ->
        [too_large] 大小超过1 MiB，不可能是回响。
       *[unreadable] 无法读取该文件。
    }
hall-import-note = 导入后它将登上王座，被取代的回响会保留在此。
hall-import = 导入
hall-show = 查看

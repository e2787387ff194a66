packs-title = 扩展包
packs-list = 扩展包，按生效顺序排列
packs-given = 来自命令行
packs-on = 开
packs-off = 关
packs-move =
    { $way ->
       *[earlier] 将{ $name }前移
        [later] 将{ $name }后移
    }
packs-remove = 移除
packs-remove-label = 移除{ $name }
packs-remove-question = 移除{ $name }？
packs-remove-note = 用它玩过的旅程仍可观看。若想再次游玩，需要它的 zip 文件。
packs-none = 还没有扩展包
packs-none-note = 扩展包是打包成一个 zip 文件的模组。把它拖到游戏中任意位置，或在下方导入。
packs-refused = 操作被拒绝。
packs-note = 靠后的扩展包会覆盖靠前的。只有使用相同扩展包的排行榜才会为一局排名。
packs-run-keeps = 进行中的一局仍沿用原有的扩展包。
packs-import = 导入扩展包
packs-not-zip = 这里只能拖入扩展包的 zip 文件。
packs-unreadable = 无法读取。如果是文件夹，请先压缩为 zip。

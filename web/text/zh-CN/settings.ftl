settings-title = 设置
settings-display = 显示
settings-speed = 速度
settings-speed-instant = 瞬间
settings-motion = 动态效果
settings-motion-name =
    { $motion ->
       *[system] 跟随系统
        [reduced] 减弱
        [full] 完整
    }
settings-text-size = 文字大小
settings-sound = 声音
settings-effects = 音效
settings-music = 音乐
settings-volume-off = 关
settings-profile = 档案
settings-unlock = 解锁全部
settings-unlock-note = 从下一局起开放全部内容和所有难度。
settings-aids = 辅助
settings-odds = 概率
settings-odds-note = 保留这些骰子可能掷出什么。
settings-hint = 提示
settings-hint-note = 在你需要时给出最佳保留方案。
settings-scaling = 敌人数值成长
settings-scaling-note = 每个敌人的数值从何而来。
settings-tips = 贴士
settings-tips-note = 教程，以及对每样新事物的简短说明。
settings-teach-again = 重看教程
settings-will-teach = 教程和贴士将重新开始。
settings-mods = 模组
settings-packs = 扩展包
settings-online = 在线

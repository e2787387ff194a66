reference-log = 战斗记录
reference-log-partial = 打开本页面之前发生的事没有记录。
reference-log-empty = 你下一场战斗的一招一式都会记在这里。
reference-log-turn = 第{ $turn }回合

reference-chart = 骰型表
reference-chart-formula = 不计加成时，骰型的伤害为（<chips>筹码</chips> + 骰子点数）× <mult>倍率</mult>。
reference-chart-mirrored = 镜像之旅：每种骰型采用排位相反的骰型的数值。
reference-chart-hands = 骰型，从低到高
reference-chart-offered = 已掷出
reference-chart-needs = 需要{ $count }颗骰子
reference-chart-chips = 筹码
reference-chart-mult = 倍率
reference-chart-level = { $level }级：

reference-help = 帮助
reference-keys = 按键
reference-gamepad = 手柄
reference-glossary = 术语表
reference-move-focus = 在控件间移动
reference-scroll = 滚动
reference-d-pad = 十字键
reference-left-stick = 左摇杆
reference-right-stick = 右摇杆

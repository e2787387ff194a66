input-key-space = 空格
input-key-enter = 回车
input-key-escape = Esc
input-key-tab = Tab
input-key-home = Home
input-key-end = End
input-key-page-up = 上翻页
input-key-page-down = 下翻页
input-pad-button =
    { $button ->
        [Select] 选择
        [Start] 开始
       *[other] { $button }
    }

input-pad-confirm = 按下当前选中的控件
input-pad-back = 返回，或收起贴士
input-pad-reroll = 重掷
input-pad-strike = 出击
input-pad-parry = 招架，或上一个标签页
input-pad-target = 下一个目标，或下一个标签页
input-pad-hold = 保留所选骰型
input-pad-hand = 下一个骰型
input-pad-chart = 骰型表
input-pad-log = 战斗记录
input-pad-help = 帮助
input-pad-menu = 菜单，或设置

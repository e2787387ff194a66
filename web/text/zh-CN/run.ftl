run-sandbox = 沙盒
run-daily = 每日
run-cycle = 第{ $cycle }轮回
run-gate = 大门
run-health = 生命
run-health-text = 生命{ $hp }，上限{ $most }。
run-health-unit = 生命
run-gold = 金币
run-gold-text = 有{ $gold }金币可在商店花费。
run-gold-unit = 金币
run-tools = 本局
run-tool-key = 按键：{ $key }
run-your-build = 你的构筑
run-your-dice = 你的骰子
run-hand-chart = 骰型表
run-combat-log = 战斗记录
run-map = 地图
run-menu = 菜单
run-speed = 速度：{ $speed }
run-speed-instant = 速度：瞬间

run-relics = 遗物，{ $count }件，共{ $slots }个栏位
run-relic-level = { $level }级
run-use = 使用
run-use-relic = 使用{ $name }
run-relic-silenced = { $label }，已被沉默
run-silenced = 已被沉默。
run-charges = { $count }点充能。
run-uses-left = 还可使用{ $count }次。
run-ready = 可以使用。
run-consumables = 消耗品
run-use-or-discard = 使用或丢弃{ $name }
run-empty-slot = 空栏位
run-modifiers = 基石与变数
run-modifier-spent = 已失效。{ $text }

run-relic-order = 遗物（从左起）
run-move-relic =
    { $way ->
       *[left] 左移{ $name }
        [right] 右移{ $name }
    }
run-relic-slots = 遗物栏位共{ $slots }个，已用{ $count }个。
run-relics-move-later = 遗物可在战斗之外调整位置。
run-knack = 绝技
run-boon = 恩赐
run-challenge = 挑战
run-played-with = 本局使用{ $packs }。

run-figure-floor = 层数
run-figure-cycle = <cycle>轮回</cycle>
run-figure-relics = 遗物
run-relics-held = { $count }/{ $slots }
run-figure-damage = 总伤害
run-figure-score = 当前得分
run-figure-dice = 骰子
run-figure-rerolls = <reroll>重掷</reroll>
run-figure-hold-limit = <hold_limit>保留上限</hold_limit>
run-figure-parries = <parry>招架次数</parry>
run-figure-element-chance = 元素概率
run-resume = 继续游戏
run-abandon = 放弃本局
run-abandon-question = 放弃这一局？
run-abandon-warning = 本局将就此结束，视同你倒在了这一层。如果只想暂停，关闭页面即可：每一步都已保存。
run-abandon-confirm = 放弃
run-old-rules = 本局沿用开局时的规则。
run-move = 改用新规则
run-move-question = 让本局改用新规则？
run-move-confirm = 改用并放弃排名

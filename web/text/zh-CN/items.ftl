items-kind =
    { $noun ->
       *[relic] 遗物
        [consumable] 消耗品
        [material] 材质
        [keystone] 基石
        [skill] 技能
        [modifier] 变数
        [achievement] 成就
        [hand_level] 骰型等级
        [knack] 绝技
        [boon] 恩赐
        [boon_with_a_price] 有代价的恩赐
        [challenge] 挑战
        [carving] 雕刻
        [service] 服务
        [upgrade] 强化
    }
items-kind-of-rarity = { rarity-name }{ items-kind }
items-kind-with-level = { $kind }，{ $level }级
items-kind-mastered = { $kind }，精通
items-level-badge = { $level }级

items-build = 基石与遗物
items-no-relics = 没有遗物。
items-hand-levels = 骰型等级
items-levels-gained = 已升{ $total }级，上限{ $cap }级
items-family-level = { $family }，{ $level }级
items-modifiers = 已叠加的变数
items-no-modifiers = 没有变数。
items-run-out = 已失效
items-name-run-out = { $name }（已失效）
items-pool = 骰池中的骰子
items-die = 骰子{ $number }：

items-use = 使用
items-keep = 留着
items-not-now = 暂不
items-discard = 丢弃

items-carving = 雕刻为{ $value }点
items-carving-text = 将你骰子的{ $faces }个骰面<carve>雕刻</carve>为{ $value }点。
items-tempering = 淬炼
items-tempering-text = 将你的一件遗物提升一级。
items-healing = 治疗
items-healing-text = 回复{ $hp }点生命。
items-healing-unhurt = 治愈你的伤口。
items-purse = 钱袋
items-purse-text = 获得{ $gold }金币。

## Sentences

rules-triggered = { $lead }：{ $effects }
rules-effect-if = { $second }，{ $first }
rules-and-also = { $first }；{ $second }
rules-and-if = { $first }且{ $second }
rules-or-if = { $first }，或{ $second }
rules-if = 若{ $conditions }
rules-unless = 若不满足“{ $conditions }”
rules-only = { $conditions }，方可选择。
rules-limit = 每{ $period ->
       *[turn] 回合
        [fight] 场战斗
        [act] 幕
        [run] 局
    }限{ $count }次
rules-per = 每有{ $count ->
        [1] 一个
       *[other] { $count }
    }{ $unit }，{ $effect }
rules-at-most = { $effect }（至多计{ $count }次）
rules-by-chance = 有{ PERCENT($chance) }概率{ $effect }
rules-labelled = { $name }：{ $effects }
rules-nothing = 无效果。

## Helpers. Only other messages use these, so a language may have its own instead.

rules-bound =
    { $bound ->
        [any] 至少{ 1 }
        [none] { 0 }
       *[least] 至少{ $count }
        [most] 至多{ $count }
        [between] { $least }至{ $count }
    }
rules-has =
    { $bound ->
        [any] 有
        [none] 没有
       *[least] { $count ->
            [1] 有
           *[other] 有{ rules-bound }
        }
        [most] { rules-has-so-many }
        [between] { rules-has-so-many }
    }
rules-has-so-many = 有{ rules-bound }{ $count ->
        [1] 个
       *[other] { "" }
    }
rules-has-stacks =
    { $bound ->
        [any] 带有
        [none] 没有
       *[other] 有{ rules-bound }层
    }
rules-owner =
    { $owner ->
        [enemy] 它
       *[player] 你
    }
rules-foe =
    { $owner ->
        [enemy] 你
       *[player] 目标
    }
rules-its =
    { $owner ->
        [enemy] 自身
       *[player] { "" }
    }
rules-rank =
    { $rank ->
       *[common] 普通
        [elite] 精英
        [boss] 首领
    }
rules-rarity =
    { $rarity ->
       *[common] 普通
        [uncommon] 罕见
        [rare] 稀有
    }

## When

rules-when-used = 主动使用
rules-when-taken = 首次获得时
rules-when-at-once = 立即生效
rules-when-run-starts = 每局开始时
rules-when-act-starts = 每幕开始时
rules-when-room-entered = 进入房间时
rules-when-entering = 进入{ $room }时
rules-when-fight-starts = 每场战斗开始时
rules-when-ranked-fight-starts = 每场{ rules-rank }战斗开始时
rules-when-fight-won = 每场战斗结束后
rules-when-ranked-fight-won = 每场{ rules-rank }战斗结束后
rules-when-turn-starts =
    { $owner ->
        [enemy] 你的回合开始时
       *[player] 每回合首次掷骰后
    }
rules-when-rerolled = 你每次<reroll>重掷</reroll>后
rules-when-struck = 以{ rules-owner }为目标的<hand>骰型</hand>
rules-when-scored = { rules-owner }打出骰型后
rules-when-die = { $event }后
rules-when-foe-scored = 你打出骰型后
rules-when-combo = { rules-owner }触发<combo>连携</combo>后
rules-when-hurt =
    { $owner ->
        [enemy] 你伤到它时
       *[player] 敌人伤到你时
    }
rules-when-blocked =
    { $owner ->
        [enemy] 它完全<block>格挡</block>一手骰型时
       *[player] 你完全<block>格挡</block>一击时
    }
rules-when-interfered = 你受到<interference>干扰</interference>时
rules-when-killing = 你击杀敌人时
rules-when-lethal = { rules-owner }即将死亡时
rules-when-dying = 它死亡时
rules-when-ally-dies = 有同伴死亡时
rules-when-consuming = 使用消耗品时
rules-when-knack-used = 使用<knack>绝技</knack>时
rules-when-resting = 每到一个休息处
rules-when-buying = 每次购买时
rules-when-die-changed = <carve>雕刻</carve>骰面或赋予骰子<material>材质</material>时
rules-when-material-lost = 有骰子失去<material>材质</material>时
rules-when-skipping = 跳过遗物选择时

## Conditions

rules-if-hand-is = <hand>骰型</hand>是{ $what }
rules-hand-family =
    { $family ->
       *[high_die] 高点
        [pairs] 纯对子
        [set] <set>同点</set>
        [house] <house>葫芦</house>
        [straight] <straight>顺子</straight>
    }
rules-hand-or-higher = { $hand }或更高阶
rules-hand-or-lower = { $hand }或更低阶
rules-hand-same = 上次打出的那种
rules-hand-new = 本场战斗首次打出的
rules-hand-parry = 用于<parry>招架</parry>的
rules-if-hand-outranks = <hand>骰型</hand>比上一手更高阶
rules-if-only = 计分的全是{ $dice }
rules-if-all-differ = 计分骰子的点数各不相同
rules-if-many-differ = 至少{ $least }颗骰子计分且点数各不相同
rules-if-combo = 骰子组成<combo>连携</combo>
rules-if-combo-has = <combo>连携</combo>含有{ $what }元素
rules-if-any-element = 任一骰子带有<element>元素</element>
rules-if-turn-from = 处于第{ $turn }回合或之后
rules-if-turn-up-to =
    { $turn ->
        [1] 处于首回合
       *[other] 处于前{ $turn }回合
    }
rules-if-hp-up-to = { rules-owner }的<hp>生命</hp>不高于{ PERCENT($share) }
rules-if-unhurt = { rules-owner }的生命全满
rules-if-foe-hp-up-to = { rules-foe }的生命不高于{ PERCENT($share) }
rules-if-foe-unhurt = { rules-foe }的生命全满
rules-if-foe-attacking = 目标即将攻击
rules-if-attacking = 它即将攻击
rules-if-fight = 本场是{ rules-rank }战斗
rules-if-knack-used = 你本回合用过<knack>绝技</knack>
rules-if-room = 所在房间是{ $room }
rules-if-a-die = 任一{ $dice }{ $state }
rules-if-this-die = { $dice }{ $state }

## Conditions on a number. $bound is `any`, `none`, `least`, `most` or `between`. $count is the
## number, or with `between` the higher one, $least being the lower.

rules-if-dice =
    { $bound ->
        [none] 没有
       *[other] { rules-bound }颗
    }{ $dice }{ $state }
rules-if-pips = { $dice }的点数之和{ $bound ->
        [least] 至少为{ $count }
        [most] 至多为{ $count }
       *[other] 为{ rules-bound }
    }
rules-if-faces = { $dice }中有{ rules-bound }种点数
rules-if-rerolled =
    { $bound ->
        [none] 你本回合未<reroll>重掷</reroll>过
       *[other] 你本回合<reroll>重掷</reroll>了{ rules-bound }次
    }
rules-if-rerolls-used =
    { $bound ->
        [none] 本回合未<reroll>重掷</reroll>过
       *[other] 本回合<reroll>重掷</reroll>了{ rules-bound }次
    }
rules-if-rerolls-left =
    { $bound ->
        [none] <reroll>重掷</reroll>已用完
       *[other] 剩余{ rules-bound }次<reroll>重掷</reroll>
    }
rules-if-enemies =
    { $bound ->
        [none] 没有
       *[other] { rules-bound }个
    }敌人存活
rules-if-status = { rules-owner }{ rules-has-stacks }{ $status }
rules-if-foe-status = { rules-foe }{ rules-has-stacks }{ $status }
rules-if-you-have = 你{ rules-has }{ $things }
rules-if-owner-has = { rules-owner }{ rules-has }{ $things }
rules-if-it-has = 自身{ rules-has }{ $things }
rules-if-there-are = { rules-has }{ $things }

## Units, which follow a number or "per". From 2 up, each begins with its own measure word. For 1,
## the sentence writes 个, since the words for dice arrive without one.

rules-measure-ge =
    { $count ->
        [0] { "" }
        [1] { "" }
       *[other] 个
    }
rules-measure-dian =
    { $count ->
        [0] { "" }
        [1] { "" }
       *[other] 点
    }
rules-measure-ke =
    { $count ->
        [0] { "" }
        [1] { "" }
       *[other] 颗
    }
rules-measure-jian =
    { $count ->
        [0] { "" }
        [1] { "" }
       *[other] 件
    }
rules-measure-zhong =
    { $count ->
        [0] { "" }
        [1] { "" }
       *[other] 种
    }
rules-stacks =
    { $count ->
        [0] { $status }
        [1] { $status }层数
       *[other] 层{ $status }
    }

rules-unit-pips = { rules-measure-ge }<pips>点数</pips>（{ $dice }合计）
rules-unit-faces = { rules-measure-zhong }不同点数（{ $dice }中）
rules-unit-pairs = { rules-measure-ge }由{ $dice }组成的对子
rules-unit-elements = { rules-measure-zhong }在场的不同元素
rules-unit-in-pool = { rules-measure-ke }{ $dice }（骰池中）
rules-unit-materials = { rules-measure-zhong }不同<material>材质</material>（骰池中）
rules-unit-carved-faces = { rules-measure-ge }<carve>雕刻</carve>过的骰面（骰池中）
rules-unit-combo-dice = { rules-measure-ke }参与<combo>连携</combo>的骰子
rules-unit-hand-rank = { rules-measure-ge }<hand>骰型</hand>阶位
rules-unit-hand-level = { rules-measure-ge }<hand>骰型</hand><hand_level>等级</hand_level>
rules-unit-floors = { rules-measure-ge }已走过的楼层
rules-unit-act-floors = { rules-measure-ge }本幕已走过的楼层
rules-unit-hand-damage = { rules-measure-dian }<hand>骰型</hand>伤害
rules-unit-overkill = { rules-measure-dian }溢出伤害
rules-unit-rerolls-left =
    { $count ->
        [0] 剩余<reroll>重掷</reroll>次数
        [1] 剩余的<reroll>重掷</reroll>机会
       *[other] 次剩余<reroll>重掷</reroll>
    }
rules-unit-rerolls-used =
    { $count ->
        [0] 本回合已用的<reroll>重掷</reroll>
        [1] 本回合已用的<reroll>重掷</reroll>机会
       *[other] 次本回合已用的<reroll>重掷</reroll>
    }
rules-unit-turns = { rules-measure-ge }本场已进行的回合
rules-unit-enemies = { rules-measure-ge }存活的敌人
rules-unit-interference = { rules-measure-ge }<interference>干扰</interference>（你身上）
rules-unit-status = { rules-stacks }（{ rules-owner }身上）
rules-unit-foe-status = { rules-stacks }（{ rules-foe }身上）
rules-unit-charges = { rules-measure-dian }<charge>充能</charge>
rules-unit-knack-charges = { rules-measure-dian }<knack>绝技</knack>充能
rules-unit-block = { rules-measure-dian }<block>格挡</block>
rules-unit-max-hp = { rules-measure-dian }<hp>生命</hp>上限
rules-unit-missing-hp = { rules-measure-dian }已损失的<hp>生命</hp>
rules-unit-attack = { rules-measure-dian }攻击力
rules-unit-gold = <gold>金币</gold>
rules-unit-gold-held = <gold>金币</gold>
rules-unit-relics = { rules-measure-jian }遗物
rules-unit-empty-slots = { rules-measure-ge }空遗物栏位
rules-unit-consumables = { rules-measure-jian }携带的消耗品
rules-unit-parries =
    { $count ->
        [0] <parry>招架</parry>次数
        [1] 剩余的<parry>招架</parry>机会
       *[other] 次<parry>招架</parry>
    }
# $relics is always the bare noun here, and its measure word cannot follow the build.
rules-relics-of-build =
    { $relics ->
       *[other] { $build }流派遗物
    }
rules-relics-of-rarity = { $relics }（{ rules-rarity }）
rules-relics-placed = { $relics }（{ $place ->
       *[left] 在本遗物左侧
        [right] 在本遗物右侧
        [beside] 与本遗物相邻
    }）

## Shares of a whole. In the effects, $share is such as "25% of your block".

rules-share-of = { $whole }的{ PERCENT($share) }
rules-whole-hand-damage = <hand>骰型</hand>伤害
rules-whole-overkill = 溢出伤害
rules-whole-max-hp = { rules-its }最大<hp>生命</hp>
rules-whole-attack = { rules-its }攻击力
rules-whole-block = { rules-its }当前<block>格挡</block>
rules-share-damage = 对{ $whom }造成相当于{ $share }的伤害
rules-share-heal = <heal>恢复</heal>相当于{ $share }的生命
rules-share-heal-other = 为{ $whom }<heal>恢复</heal>相当于{ $share }的生命
rules-share-lose-hp = 失去相当于{ $share }的<hp>生命</hp>
rules-share-chips = 增加相当于{ $share }的<chips>筹码</chips>
rules-share-lose-chips = 减少相当于{ $share }的<chips>筹码</chips>
rules-share-times = { $effect }（数值乘以{ $share }）
rules-share-block = 相当于{ $share }的<block>格挡</block>
rules-share-status = 相当于{ $share }的{ $status }
rules-share-gold = 相当于{ $share }的<gold>金币</gold>

## Dice. Each quality wraps $dice, the words so far, in the order given here.

rules-dice = 骰子
rules-dice-of-face = { $face }点骰子
rules-dice-of-material = { $material }{ $dice }
rules-dice-of-any-material = 带<material>材质</material>的{ $dice }
rules-dice-of-no-material = 无<material>材质</material>{ $dice }
rules-dice-of-element = { $element }{ $dice }
rules-dice-elemental = <element>元素</element>{ $dice }
rules-dice-plain = 无元素{ $dice }
rules-dice-carved = <carve>雕刻</carve>{ $dice }
rules-dice-unmatched = 落单{ $dice }
rules-dice-among =
    { $among ->
       *[all] 在场
        [scoring] 计分
        [spare] <spare_dice>闲置</spare_dice>
        [held] 已保留
        [unheld] 未保留
        [marked] 已标记
    }{ $dice }
rules-dice-showing = { $faces }点的{ $dice }
rules-dice-this = 此骰子

rules-state-among =
    { $among ->
       *[all] 在场
        [scoring] 计分
        [spare] <spare_dice>闲置</spare_dice>
        [held] 被保留
        [unheld] 未被保留
        [marked] 被标记
    }
rules-state-shows = 为{ $faces }点
rules-state-showing =
    { $among ->
        [scoring] 以{ $faces }点{ $state }
       *[other] { $state }且为{ $faces }点
    }

rules-pick-chosen = { 1 }颗自选{ $dice }
rules-pick-all = 所有{ $dice }
rules-pick-lowest = 你点数最低的{ $count }颗{ $dice }
rules-pick-highest = 你点数最高的{ $count }颗{ $dice }
rules-pick-leftmost = 你最左侧的{ $count }颗{ $dice }
rules-pick-rightmost = 你最右侧的{ $count }颗{ $dice }
rules-pick-best = 你的{ $count }颗<best_die>最佳</best_die>{ $dice }
rules-pick-random = 随机{ $count }颗{ $dice }
rules-pick-any = 你的{ $count }颗骰子

rules-change-set = 将{ $dice }变为{ $face }点
rules-change-flip = 将{ $dice }翻到相对的一面
rules-change-raise = 将{ $dice }调高{ 1 }点
rules-change-lower = 将{ $dice }调低{ 1 }点
rules-change-copy-left = 使{ $dice }复制其左侧的骰子
rules-change-match = 将{ $dice }变为出现次数最多的点数
rules-change-transmute = 将{ $dice }变为出现次数最多的点数，但使其失去元素
rules-change-bridge = 将{ $dice }变为能连成最长顺子的点数
rules-change-reroll = 重新掷出{ $dice }
rules-change-infuse = 为{ $dice }注入{ $element }元素
rules-change-keep = 将{ $dice }留存至下回合
rules-change-mark = 在本回合标记{ $dice }

## Whom an effect is aimed at

rules-whom-owner =
    { $owner ->
        [enemy] 自身
       *[player] 你自己
    }
rules-whom-foe =
    { $owner ->
        [enemy] 你
       *[player] 敌人
    }
rules-whom-all-foes =
    { $owner ->
        [enemy] 你
       *[player] 所有敌人
    }
rules-whom-other-foes =
    { $owner ->
        [enemy] 其他对手（无）
       *[player] 其他所有敌人
    }
rules-whom-allies = 同伴
rules-whom-wounded-ally = 伤势最重的敌人

## What is gained, lost or given. $what is one of the phrases that follow, or a list of them.

rules-do-gain = 获得{ $what }
rules-do-lose = 失去{ $what }
rules-do-give = 给予{ $whom }{ $what }
rules-some-hp = { $count }点<hp>生命</hp>
rules-some-max-hp = { $count }点<hp>生命</hp>上限
rules-some-gold = { $count }<gold>金币</gold>
rules-some-block = { $count }点<block>格挡</block>
rules-some-status = { $count }层{ $status }
rules-some-rerolls = { $count }次<reroll>重掷</reroll>
rules-some-charges = { $count }点<charge>充能</charge>
rules-some-knack-charges = { $count }点<knack>绝技</knack>充能
rules-some-parries = { $count }次<parry>招架</parry>
rules-some-consumables = { $count }件随机消耗品
rules-some-relics = { $count }件随机遗物
rules-some-materials = { $count }颗随机骰子的<material>材质</material>
rules-all-charges = 所有<charge>充能</charge>
rules-all-block = 所有<block>格挡</block>

## Other effects

rules-do-chips = <chips>{ SIGNED($amount) }筹码</chips>
rules-do-mult = <mult>{ SIGNED($amount) }倍率</mult>
rules-do-amplify = 伤害{ TIMES($factor) }
rules-do-amplify-by = { SIGNED_PERCENT($share) }伤害
rules-do-nullify = 不造成伤害
rules-do-add-block = { SIGNED($amount) }<block>格挡</block>
rules-do-retrigger = { $dice }额外结算{ $count }次
rules-do-retrigger-this = { $dice }计分时额外结算{ $count }次
rules-do-pierce = 无视<block>格挡</block>
rules-do-cap = 伤害不超过{ $amount }
rules-do-copy = 复制{ $place ->
       *[left] 左侧相邻
        [right] 右侧相邻
        [beside] 两侧相邻
    }遗物对<hand>骰型</hand>的加成
rules-do-levels = { $family }{ SIGNED($count) }<hand_level>级</hand_level>（受等级上限限制）
rules-highest-family = 等级最高的骰型系列
rules-do-damage = 对{ $whom }造成{ $amount }点伤害
rules-do-heal = <heal>恢复</heal>{ $amount }点生命
rules-do-heal-other = 为{ $whom }<heal>恢复</heal>{ $amount }点生命
rules-do-delay = <delay>延缓</delay>{ $whom }
rules-do-hasten = <hasten>催促</hasten>{ $whom }
rules-do-pounce = 在第一回合就发动攻击
rules-do-break-block = 移除{ $whom }的<block>格挡</block>
rules-do-cleanse = 解除所有<interference>干扰</interference>
rules-do-extra-dice = 本回合多掷{ $count }颗骰子
rules-do-summon = <summon>召唤</summon>{ $enemy }{ $count ->
        [1] { "" }
       *[other] { TIMES($count) }
    }
rules-do-spend-charges = 消耗{ rules-some-charges }
rules-do-steal-gold = 偷走{ $count }<gold>金币</gold>
rules-do-drop-gold = 掉落{ $count }<gold>金币</gold>
rules-do-relic-choice =
    { $count ->
        [1] 获得{ 1 }件随机{ rules-relic-kind }
       *[other] 从{ $count }件{ rules-relic-kind }中选择{ 1 }件
    }
rules-relic-kind =
    { $rarity ->
        [any] 遗物
       *[other] { rules-rarity }遗物
    }
rules-do-find = 获得“{ $relic }”
rules-do-temper =
    { $count ->
        [1] 随机<temper>淬炼</temper>{ 1 }件遗物
       *[other] 将{ $count }次<temper>淬炼</temper>随机分配给你的遗物
    }
rules-do-purge = 随机失去一半遗物，其余遗物的效果提升{ PERCENT($share) }（骰子数量等整数效果除外）
rules-do-carve = 将{ $count }个骰面<carve>雕刻</carve>为自选点数
rules-do-carve-to = 将{ $count }个骰面<carve>雕刻</carve>为{ $face }点
rules-do-material = 将{ $count }颗骰子变为{ $material }材质
rules-do-material-choice =
    { $count ->
        [1] 赋予{ 1 }颗骰子随机<material>材质</material>
       *[other] 从{ $count }种<material>材质</material>中选择{ 1 }种赋予{ 1 }颗骰子
    }
rules-do-break-material = 损毁其<material>材质</material>
rules-do-shatter = 摧毁本遗物
rules-do-fight-elite = 与精英战斗
rules-do-fight = 进入战斗

## Interference

rules-interfere-lock = <lock>锁定</lock>{ $dice }
rules-interfere-steal = <steal>窃取</steal>{ $dice }
rules-interfere-hex = 对{ $dice }施加<hex>邪咒</hex>
rules-interfere-crack = 对{ $dice }施加<crack>裂纹</crack>
rules-interfere-chain_lock = 将{ $dice }与相邻骰子<chain_lock>连锁</chain_lock>
rules-interfere-corrupt = <corrupt>腐化</corrupt>{ $dice }
rules-interfere-jam = <jam>卡滞</jam>你的{ $count }次<reroll>重掷</reroll>
rules-interfere-douse = <douse>熄灭</douse>你的元素
rules-interfere-chaos = 使你保留的骰子陷入<chaos>混乱</chaos>
rules-interfere-seal = <seal>封印</seal>你上次打出的<hand>骰型</hand>
rules-interfere-silence = <silence>沉默</silence>你的{ $count }件遗物

## Changes to a stat, and the stats

rules-add = { $stat }{ SIGNED($amount) }
rules-add-share = { $stat }{ SIGNED_PERCENT($amount) }
rules-add-spare-block = <spare_dice>闲置骰</spare_dice><pips>点数</pips>转为<block>格挡</block>的比例{ SIGNED_PERCENT($amount) }
rules-add-rest-healing = 休息时按最大生命<heal>恢复</heal>的比例{ SIGNED_PERCENT($amount) }
rules-scale = { $stat }{ TIMES($factor) }
rules-set = { $stat }基础值变为{ $amount }
rules-set-share = { $stat }基础值变为{ PERCENT($amount) }

rules-stat-max_hp = <hp>生命</hp>上限
rules-stat-dice = 骰子数量
rules-stat-rerolls = <reroll>重掷</reroll>次数
rules-stat-hold_limit = <hold_limit>保留上限</hold_limit>
rules-stat-parries = 每幕<parry>招架</parry>次数
rules-stat-parry_damage = <parry>招架</parry>造成伤害的比例
rules-stat-spare_block = <spare_dice>闲置骰</spare_dice><pips>点数</pips>提供的<block>格挡</block>
rules-stat-block_kept = <block>格挡</block>留至下回合的比例
rules-stat-damage_dealt = <damage_dealt>造成的伤害</damage_dealt>
rules-stat-damage_taken = <damage_taken>受到的伤害</damage_taken>
rules-stat-element_chance = <element>元素</element>概率
rules-stat-fire_chance = <fire>火</fire>元素概率
rules-stat-ice_chance = <ice>冰</ice>元素概率
rules-stat-lightning_chance = <lightning>雷</lightning>元素概率
rules-stat-wind_chance = <wind>风</wind>元素概率
rules-stat-combo_power = <combo_power>连携威力</combo_power>
rules-stat-fire_power = <fire>火</fire>元素<combo_power>连携威力</combo_power>
rules-stat-ice_power = <ice>冰</ice>元素<combo_power>连携威力</combo_power>
rules-stat-lightning_power = <lightning>雷</lightning>元素<combo_power>连携威力</combo_power>
rules-stat-wind_power = <wind>风</wind>元素<combo_power>连携威力</combo_power>
rules-stat-relic_slots = 遗物栏位
rules-stat-consumable_slots = 消耗品栏位
rules-stat-relic_choices = 每次选择遗物时的选项数
rules-stat-rare_chance = 稀有遗物出现概率
rules-stat-relic_drop_chance = 普通战斗掉落遗物的概率
rules-stat-consumable_drop_chance = 战斗掉落消耗品的概率
rules-stat-elite_relics = 击败精英后选择遗物的次数
rules-stat-gold_gain = 奖励的<gold>金币</gold>
rules-stat-skip_gold = 跳过遗物所得的<gold>金币</gold>
rules-stat-shop_prices = 商店价格
rules-stat-rest_healing = 休息<heal>恢复量</heal>
rules-stat-enemy_hp = 敌人生命
rules-stat-enemy_damage = 敌人伤害
rules-stat-interference_turns = 所有<interference>干扰</interference>的持续回合数
rules-stat-extra_enemies = 普通战斗的敌人数量
rules-stat-upgrade_choices = 每次选择强化时的选项数
rules-stat-level_cap = <hand_level>骰型等级</hand_level>上限
rules-stat-carving_cap = 可<carve>雕刻</carve>骰面的上限
rules-stat-top_level = 遗物达到<mastered>精通</mastered>的等级
rules-stat-free_restocks = 每家商店的免费补货次数

## Rules. Where one is about a face, $dice is such as "6s".

rules-rule-wild-face = { $dice }视为<wild>百搭</wild>
rules-rule-wild-element = { $element }骰子视为<wild>百搭</wild>
rules-rule-straights-wrap = <straight>顺子</straight>可以从{ 6 }接到{ 1 }
rules-rule-straights-skip = <straight>顺子</straight>可以跳过一个点数
rules-rule-never-rolls = 你的骰子不会掷出{ $face }点
rules-rule-free-hold = { $dice }不计入<hold_limit>保留上限</hold_limit>
rules-rule-only-element = 元素骰子均为{ $element }元素
rules-rule-every-die = 骰子总是带有{ $element }元素
rules-rule-no-elements = 不会出现<element>元素</element>
rules-rule-resists = { $kind }对你无效
rules-rule-immune = 免疫{ $status }
rules-rule-enemies-immune = 敌人免疫{ $status }
rules-rule-taunt = 必须先击杀它，才能以其同伴为目标
rules-rule-mirror = 每种<hand>骰型</hand>（包括诅咒的）都改用阶位相反的骰型的<chips>筹码</chips>和<mult>倍率</mult>，且必须打出骰子所能组成的最高阶骰型
rules-rule-no-repeats = 不能连续两次打出同一种<hand>骰型</hand>
rules-rule-empty-shops = 商店没有商品
rules-rule-elite-pairs = 精英成对出现
rules-rule-elite-rares = 精英掉落稀有遗物
rules-rule-die-ignores = 落在此骰子上的<interference>干扰</interference>无效
rules-rule-die-takes-no-hold = 此骰子不计入<hold_limit>保留上限</hold_limit>
rules-rule-die-element = 此骰子总是掷出{ $element }元素
rules-rule-echo-chamber = 诅咒有两个阶段，分别是最近的两个你，并会掉落一件稀有遗物

## Names

rules-family =
    { $family ->
       *[high_die] 高点
        [pairs] 对子
        [set] 同点
        [house] 葫芦
        [straight] 顺子
    }
rules-room-fight = 普通战斗房间
rules-room-elite = 精英房间
rules-room-event = 事件房间
rules-room-shop = 商店
rules-room-rest = 休息处
rules-room-treasure = 宝藏房间
rules-room-boss = 首领房间
rules-room-curse = 王座厅
rules-echo-name = 陨落{ $archetype }

## Whole sentences about content

rules-cannot-be-tempered = 无法<temper>淬炼</temper>。
rules-lasts-turn = 本回合内有效。
rules-lasts-fight = 本场战斗内有效。
rules-lasts-cycle = 持续一个<cycle>轮回</cycle>。
rules-lasts-turns = 持续{ $turns }回合。
rules-archetype = { $hp }点生命。初始遗物：{ $relic }。
rules-knack = <knack>绝技</knack>：{ $knack }。
rules-excludes = 与{ $items }互斥。
rules-every-die-is = 每颗骰子都带有{ $items }元素。
rules-begins-with = 开局携带：{ $items }。
rules-knows = 已学会：{ $items }。
rules-curse-is = 诅咒为{ $items }。
rules-starting-dice =
    { $carved ->
        [yes] { $count }颗{ $dice }（骰面为{ $faces }）
       *[no] { $count }颗{ $dice }
    }
rules-enemy-hp = { $hp }点生命。
rules-enemy-attack = { $name }：每{ $turns ->
        [1] { "" }
       *[other] { $turns }
    }回合造成{ $hits ->
        [1] { $damage }
       *[other] { $damage }×{ $hits }
    }点伤害。

## What an enemy is about to do

intent-wait = 本回合不行动。
intent-countdown = 仅推进<countdown>倒计时</countdown>。
intent-attack =
    { $hits ->
        [1] 攻击，造成{ $damage }点伤害。
       *[other] 攻击{ $hits }次，每次造成{ $damage }点伤害。
    }
intent-hand = 打出<hand>骰型</hand>，造成{ $estimated ->
        [yes] 约{ $least }
       *[no] { $least }
    }至{ $most }点伤害，平均{ $mean }点。<combo>连携</combo>另计。

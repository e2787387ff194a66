term-hand = 骰型
meaning-hand = 骰子中包含的任意组合。其伤害为筹码 × 倍率 × 各项系数，最后向下取整。

term-chips = 筹码
meaning-chips = 骰型自身的筹码、其中骰子的<pips>点数</pips>与各项加成之和。

term-pips = 点数
meaning-pips = 骰面上的点。计分骰的点数会计入<chips>筹码</chips>。

term-mult = 倍率
meaning-mult = 与<chips>筹码</chips>相乘的数：骰型自身的倍率与各项加成之和。

term-spare_dice = 闲置骰
meaning-spare_dice = 未计入骰型的骰子。其<pips>点数</pips>的{ PERCENT($share) }会转为<block>格挡</block>。

term-set = 同点
meaning-set = 三条至八条。

term-house = 葫芦
meaning-house = 葫芦、大葫芦、双三条、城堡或双四条。

term-straight = 顺子
meaning-straight = 四个、五个或六个相连的点数。

term-wild = 百搭
meaning-wild = 百搭骰可当作任意骰面，但按自身的<pips>点数</pips>计分。

term-combo = 连携
meaning-combo = 无论打出什么骰型，元素骰每回合都可触发一次连携。由弱到强：两颗相同、两颗不同、三颗相同、四种齐全。

term-combo_power = 连携威力
meaning-combo_power = <combo>连携</combo>的伤害、格挡、治疗和<burn>灼烧</burn>都会乘以此值。

term-damage_dealt = 造成的伤害
meaning-damage_dealt = 骰型、<combo>连携</combo>和<burn>灼烧</burn>的伤害都会乘以此值。

term-damage_taken = 受到的伤害
meaning-damage_taken = 骰型、攻击、<combo>连携</combo>和<burn>灼烧</burn>的伤害都会乘以此值。

term-reroll = 重掷
meaning-reroll = 重新掷出所有未保留的骰子。

term-hold_limit = 保留上限
meaning-hold_limit = <reroll>重掷</reroll>时最多能保留的骰子数。

term-block = 格挡
meaning-block = 抵挡等量的伤害，持续到持有者的下个回合。

term-parry = 招架
meaning-parry = 骰型只造成其价值{ PERCENT($share) }的伤害，但提供等同于全部价值的<block>格挡</block>。招架次数每幕恢复。

term-intent = 意图
meaning-intent = 敌人在你打出骰型后的行动。攻击先于其他行动结算。

term-countdown = 倒计时
meaning-countdown = 距敌人攻击的回合数。其余回合，敌人按自己的套路行动。

term-delay = 延缓
meaning-delay = 使敌人的<countdown>倒计时</countdown>暂停一回合，每轮倒计时限一次。诅咒没有倒计时。

term-hasten = 催促
meaning-hasten = 使敌人的<countdown>倒计时</countdown>减少一回合，最低减至{ 2 }。

term-interference = 干扰
meaning-interference = 对你的骰子做的手脚，会提前一回合预示。

term-summon = 召唤物
meaning-summon = 被召入战斗的敌人。它会随主人一同倒下，不提供金币或得分；以它为目标的骰型不会让你的遗物带来治疗、金币或<charge>充能</charge>。

term-enrage = 狂怒
meaning-enrage = 从第{ $turn }回合起，敌人的伤害每回合增加{ $damage }点，且每回合都能重复的行为不再让你的遗物带来治疗、金币或<charge>充能</charge>。击杀仍有收益。
meaning-enrage-exempt = 诅咒的伤害不会增加。

term-temper = 淬炼
meaning-temper = 将遗物提升一级，{ $limited ->
        [yes] 直至<mastered>精通</mastered>
       *[no] 没有上限
    }{ $slows ->
        [yes] ；超过{ $level }级后，每级的提升只有原先的{ PERCENT($share) }
       *[no] { "" }
    }。获得已拥有的遗物也会将其淬炼。

term-charge = 充能
meaning-charge = 遗物在本局中积攒的能量。

term-keystone = 基石
meaning-keystone = 位于分支末端的技能。你的<echo>回响</echo>会继承它。

term-skill_points = 技能点
meaning-skill_points = 标准模式的一局中，每{ $floors }层奖励{ 1 }点，每个幕末首领奖励{ $per_boss }点。

term-echo = 回响
meaning-echo = 上一位胜者的构筑，诅咒用它来战斗。其骰型伤害{ TIMES($factor) }。

term-cycle = 轮回
meaning-cycle = 在无尽模式中把三幕再走一遍。每个轮回都会让敌人更强。

term-modifier = 变数
meaning-modifier = 每个<cycle>轮回</cycle>开始前选择的一项规则变化。每个变数还会提高稀有遗物的出现概率。

term-mastered = 精通
meaning-mastered = 遗物已达最高等级。开局时，最高等级为{ $top }级。

term-hand_level = 骰型等级
meaning-hand_level = 为一个系列的所有骰型增加<chips>筹码</chips>和<mult>倍率</mult>。等级总数有上限；失去提高上限的遗物时，超出的等级也会失去。

term-family-level = { $family }等级
meaning-family-level = 每级使这些骰型{ $bonus }。

term-carve = 雕刻
meaning-carve = 将骰子的一个骰面改为其他点数，整局有效。每颗骰子最多有三个相同的骰面。
meaning-carving-cap = 开局时最多可雕刻{ $cap }个骰面，重新雕刻这些骰面不另占名额。

term-material = 材质
meaning-material = 制成骰子的材料，会赋予它一条规则。每颗骰子最多有一种材质，更换材质不改变骰面。

term-best_die = 最佳骰子
meaning-best_die = <material>材质</material>最稀有的骰子。稀有度相同时，取六面<pips>点数</pips>之和最大的。

term-build = 流派
meaning-build = 遗物所适合的玩法。同一流派的遗物持有得越多，该流派的其他遗物就越容易出现。

term-crown = 王冠
meaning-crown = 诅咒每回合最多失去{ $damage }点生命，该上限随每个<cycle>轮回</cycle>提高。你的骰型和连携被王冠挡下的伤害，有{ PERCENT($share) }会转为你的<block>格挡</block>。<parry>招架</parry>的伤害和格挡都只按王冠放过的部分计算。

term-knack = 绝技
meaning-knack = 你的职业在回合中独有的本领。不占栏位，也不会失去，其充能可带入之后的战斗。

term-boon = 恩赐
meaning-boon = 进入第一个房间前选择的馈赠，整局有效。

term-difficulty = 难度
meaning-difficulty = 每级难度都在之前的基础上增加一条规则。获胜即可为该职业解锁下一级。

term-fire = 火
meaning-fire = 其<combo>连携</combo>能造成持续<burn>灼烧</burn>。保留的骰子会留住元素。

term-ice = 冰
meaning-ice = 其<combo>连携</combo>能提供<block>格挡</block>并<delay>延缓</delay>敌人。保留的骰子会留住元素。

term-lightning = 雷
meaning-lightning = 其<combo>连携</combo>能打击所有敌人。保留的骰子会留住元素。

term-wind = 风
meaning-wind = 其<combo>连携</combo>能提供<reroll>重掷</reroll>，并<ward>护佑</ward>你免受<interference>干扰</interference>。保留的骰子会留住元素。

term-burn = 灼烧
meaning-burn = 每回合失去等同于层数的生命，无视<block>格挡</block>。随后层数降为原来的{ PERCENT($share) }。

term-weak = 虚弱
meaning-weak = 骰型或攻击造成的伤害{ TIMES($factor) }，每层生效一次。

term-exposed = 易伤
meaning-exposed = 受到的伤害{ TIMES($factor) }，每层对一手骰型或一回合的攻击生效。

term-might = 力量
meaning-might = 每层使每手骰型增加一点<chips>筹码</chips>，或使每一击增加一点伤害。

term-regen = 再生
meaning-regen = 每回合恢复等同于层数的生命，随后减少{ 1 }层。

term-ward = 护佑
meaning-ward = 每层抵挡一次<interference>干扰</interference>。

term-tailwind = 顺风
meaning-tailwind = 每层使下回合多一次<reroll>重掷</reroll>。

meaning-lock = 该骰子无法<reroll>重掷</reroll>，也不计入保留上限。
meaning-steal = 该骰子暂时离场。
meaning-jam = 少一次<reroll>重掷</reroll>。
meaning-hex = 该骰子计分时消耗{ $cost }点生命，但不会致死。
meaning-crack =
    { $carved ->
        [yes] 该骰子只会掷出自身{ 1 }至{ $face }点的骰面；若没有这样的骰面，则掷出{ 1 }点。
       *[no] 该骰子只会掷出{ 1 }至{ $face }点。
    }
meaning-douse = 你的骰子不会掷出元素。
meaning-chaos = 每次<reroll>重掷</reroll>都会连带掷出一颗已保留的骰子。
meaning-chain_lock = <lock>锁定</lock>一颗骰子和与它相邻的一颗。
meaning-corrupt = 该骰子只会掷出{ 1 }点。
meaning-seal = 无法打出上次打出的骰型。
meaning-silence = 该遗物失效。

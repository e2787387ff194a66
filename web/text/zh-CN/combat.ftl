combat-title = 战斗
combat-region = 战斗，第{ $turn }回合
combat-enemies = 敌人
combat-key-hand = 选择骰型
combat-key-target = 选择目标
combat-key-scaling = 显示敌人的成长数值
combat-key-parry = 启用或取消招架
combat-key-hold-die = 保留或放开骰子
combat-key-hold-hand = 保留所选骰型的骰子
combat-key-use = 使用{ $name }
combat-key-use-on-target = 对目标使用
combat-key-hint = 提示：保留最佳骰子
combat-tip-spoken = { $title }。{ $text }

combat-reroll = 重掷
combat-parry = 招架
combat-strike = 出击

combat-no-rerolls = 没有重掷次数了。
combat-no-parry = 没有招架次数了。
combat-die-stolen = 这颗骰子已被窃取。
combat-die-locked = 这颗骰子已被锁定：无需保留也会留下。
combat-hold-limit = 最多只能保留{ $limit }颗。
combat-die-unfit = { $name }对这颗骰子无效。

combat-dice = 骰子
combat-die =
    { $scoring ->
        [yes] 骰子{ $number }：{ $about }，计分
       *[no] 骰子{ $number }：{ $about }
    }
combat-die-no-face = 无骰面
combat-die-carved = 已雕刻
combat-die-faces = 骰面：{ $faces }。
combat-die-charges = 它有{ $count }点<charge>充能</charge>。
combat-die-held = 保留
combat-die-wild = 百搭
combat-die-marked = 标记
combat-die-kept = 留存

combat-curse-rolls = 诅咒正在掷骰。
combat-skip-ahead = 轻触、点击或按任意键跳过。
combat-choose-die = { $name }：选择一颗骰子。
combat-choose-enemy = { $name }：选择一个敌人。
combat-the-target = 当前目标
combat-hold = 保留
combat-hold-title = 保留骰型
combat-hold-tip = 保留所选<hand>骰型</hand>的骰子。点击骰子可保留或放开。
combat-combo = 连携
combat-combo-name = { $name }：
combat-combo-note = 打出任何骰型都会触发。
combat-knack = 绝技：{ $name }
combat-knack-charged = 绝技：{ $name }，{ $count }点充能
combat-knack-ready = 可以使用。

combat-hands = 骰型
combat-hands-deals = 伤害
combat-hands-blocks = 格挡
combat-hands-on-offer = 可选骰型
combat-hand-at-level = { $name }，{ $level }级
combat-hand-level-short = { $level }级
combat-hand-figures = { $damage }点伤害，{ $block }点格挡
combat-hand-cost = 消耗{ $hp }点生命
combat-hand-lethal = 可击杀目标
combat-hand-sealed = 已封印

combat-hand = 骰型
combat-no-hand = 无骰型
combat-chips = { $chips }筹码
combat-mult = { $mult }倍率
combat-more-terms = 另有{ $count }项…

combat-odds = 概率
combat-odds-title =
    { $estimated ->
        [yes] 估算伤害
       *[no] 期望伤害
    }
combat-odds-tip = 按当前保留<reroll>重掷</reroll>且之后保留得当时，最强<hand>骰型</hand>的平均伤害；旁边是当前最强<hand>骰型</hand>的伤害。
combat-odds-left-out =
    { $crowned ->
        [yes] 不计<combo>连携</combo>与<crown>王冠</crown>。
       *[no] 不计<combo>连携</combo>。
    }
combat-odds-reroll =
    { $estimated ->
        [yes] 重掷：估算{ $damage }，
       *[no] 重掷：平均{ $damage }，
    }
combat-odds-now = 当前{ $damage }
combat-odds-no-rerolls = 重掷已用完：请选择骰型。
combat-chances = 概率
combat-chances-title = 当前保留下的概率
combat-chances-note = 每项概率都假定你之后为凑出该骰型而保留骰子。
combat-hint = 提示
combat-hint-title = 要打出最高伤害
combat-hint-score = 现在就打出。
combat-hint-reroll-rest = 重掷未保留的骰子。
combat-hint-reroll-all = 全部重掷。
combat-hint-estimate = 这是估算结果。

combat-health = 生命{ $hp }/{ $max }。
combat-health-and-block = 生命{ $hp }/{ $max }，<block>格挡</block>{ $block }。
combat-status = { $name }{ $stacks }层：{ $text }
combat-affliction = { $name }，{ $turns }回合：{ $text }
combat-turns-left = 剩余{ $turns }回合

combat-threat-incoming = 来袭{ $damage }，
combat-threat-fatal = 你将死亡
combat-threat-loss = 你将失去{ $hp }
combat-threat-chance = + 随机伤害
combat-forecast-title = 本回合
combat-forecast-incoming = 显示的攻击共计{ $damage }点。
combat-forecast-loss = 打出所选<hand>骰型</hand>，你将失去{ $hp }点生命。
combat-forecast-losses = 打出所选<hand>骰型</hand>，你将失去{ $hp }点生命：{ $parts }。
combat-forecast-part =
    { $harm ->
        [attack] { $hp }点来自攻击
        [hand] { $hp }点来自对方的<hand>骰型</hand>
        [burn] { $hp }点来自<burn>灼烧</burn>
        [price] { $hp }点来自<hand>骰型</hand>的代价
       *[effect] { $hp }点来自反击及其他效果
    }
combat-forecast-fatal = 这会让你丧命。
combat-forecast-chance = 取决于运气的部分（如诅咒的<hand>骰型</hand>）未计入。

combat-target = 以{ $name }为目标：{ $health }
combat-guarded = 受护卫
combat-rises = 将会再起
combat-rises-spoken = 它将会再起。

combat-lethal =
    { $targeted ->
        [yes] 将击杀
       *[no] 可击杀
    }
combat-guarded-spoken = 受护卫。
combat-lethal-spoken =
    { $targeted ->
        [yes] 你将击杀它。
       *[no] 你可以击杀它。
    }
combat-guarded-tip = 护卫倒下之前，无法以它为目标。
combat-enemy-rank =
    { $rank ->
        [elite] 精英
        [boss] 首领
       *[common] 普通
    }
combat-enemy-summon = 召唤物
combat-enemy-trait = 特性
combat-enemy-crown = 本回合它的<crown>王冠</crown>还会放过{ $damage }点伤害。

combat-intent = 意图：{ $enemy }，{ $name }。{ $text }
combat-intent-timing = 在你打出之后
combat-intent-range = { $least }–{ $most }，平均{ $mean }
combat-countdown-blows =
    { $hits ->
        [1] 攻击{ $damage }点
       *[other] { $hits }次攻击各{ $damage }点
    }
combat-countdown-turns = 还有{ $turns }回合
combat-countdown = { $turns }回合后（含本回合）{ $blows }，此后每{ $limit }回合一次。
combat-countdown-delayed = 无法再次<delay>延缓</delay>。

combat-their-relics = 对方的遗物
combat-their-relics-none = 无
combat-phase = 阶段{ $phase }/{ $phases }

combat-scaling = 成长数值
combat-scaling-hp = 生命
combat-scaling-damage = 伤害
combat-scaling-turn-limit = 回合上限
combat-scaling-gold = 金币
combat-scaling-change = { $base }，现为{ $scaled }

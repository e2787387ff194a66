endings-new-run = 新的一局
endings-hall = 回响殿堂
endings-skill-tree = 技能树
endings-leaderboard = 排行榜
endings-to-title = 标题画面

endings-risk = 以{ $hp }点生命（上限{ $most }）继续。敌人生命为{ $enemyHp }，伤害{ $damage }。
endings-prize = 以胜利结束本局。无论如何选择，你都会保留{ $points }<skill_points>技能点</skill_points>。
endings-prize-daily = 以胜利结束本局，按当前得分结算。

endings-endless-mode = 无尽模式
endings-endless-terms = 每个轮回都会叠加一个变数。任一轮回结束后都可以结束本局。
endings-cycle-complete = 第{ $cycle }轮回完成
endings-unlocks = 解锁内容
endings-unlocked =
    { $kind ->
       *[dice] 已解锁骰子：{ $name }
        [board] 已解锁骰盘：{ $name }
        [title] 已解锁称号：{ $name }
    }
endings-modifier-selection = 第{ $cycle }轮回变数选择
endings-choose-modifier = 为下一轮回选择一个变数：
endings-modifiers = 可选的变数
endings-times-taken = 已选×{ $times }
endings-reward = 无论选择哪个：{ $reward }
endings-carry-on = 你将保持现状继续
endings-next-cycle = 下一轮回
endings-continue-to-cycle = 进入第{ $cycle }轮回
endings-end-run = 结束本局并结算
endings-end-question = 结束本局？
endings-end-warning = 本局将以{ $score }分登上排行榜，之后无法再继续。
endings-claim-score = 结算得分
endings-score-if-stopping = 就此收手的得分
endings-score-if-falling = 若倒在第{ $floor }层

endings-enemy-hp = 敌人生命
endings-enemy-hp-text = 相对于标准模式中敌人的生命，未计入<modifier>变数</modifier>。
endings-enemy-damage = 敌人伤害
endings-enemy-damage-text = 加到每一击上，未计入<modifier>变数</modifier>。
endings-turn-limits = 回合时限
endings-turn-limits-text = 敌人两次攻击之间相隔的回合数。
endings-turn-limits-unchanged = 不变
endings-turn-limits-drop = −{ $drop }，最少{ $least }
endings-climbers = 越层敌人
endings-climbers-text = 第一、二幕的战斗中，遭遇后续幕敌人的比例。
endings-gold = 金币
endings-gold-text = 相对于标准模式中奖励的金币。
endings-rarities = 普通 : 罕见 : 稀有遗物
endings-rarities-text = 出现的遗物属于各稀有度的概率。
endings-newer-interference = 新增的干扰
endings-from-act = { $name }，第{ $act }幕起

endings-relics-lost = 你失去了{ $names }。
endings-relics-taken = { $modifier }夺走了{ $count }件遗物
endings-go-on = 继续

## Cards

card-unknown = 当前规则中没有此内容。
card-hand = （<chips>{ $chips }筹码</chips> + <pips>点数</pips>）× { $mult }。
card-chance = { PERCENT($chance) }：{ $effects }
cosmetic-for-cycle = 通过第{ $cycle }轮回。
cosmetic-for-achievement = 达成“{ $achievement }”。
ruleset-shipped = 规则集{ $number }
ruleset-modded = 模组规则
goal-win =
    { $level ->
        [0] 以{ $archetype }获胜
       *[other] 以{ $archetype }在难度{ $level }下获胜
    }
goal-rule = 新增规则“{ $rule }”。{ $effects }

## Hand levels. $bonus is such as "+3 chips and +0.1 mult".

level-each = 每级{ $bonus }。
level-next = { $hands }：{ $bonus }。
level-cap = 你已升{ $used }<hand_level>级</hand_level>，上限{ $cap }级。

## The Curse

curse-nameplate = 诅咒 · { $name }
curse-recap = { $archetype } · { $relics }件遗物 · { $keystones }个<keystone>基石</keystone> · { $dice }颗骰子
curse-succession = 你获胜时的构筑已化作诅咒。它将是你下一局的最终首领，在第{ $floor }层等着你。

## The relics that do not work for The Curse. $reason is one of the first two.

curse-asleep-useless = 只对活着的英雄有用
curse-asleep-crowded-out = 超出了诅咒的遗物上限（{ $limit }件）
curse-asleep-relic = 沉睡中：它{ $reason }。
curse-asleep-count = { $count }件遗物{ $reason }
curse-asleep = 沉睡中：{ $relics }。
curse-asleep-both = 沉睡中：{ $first }，另有{ $second }。

## Whose build The Curse has

curse-of-sandbox = 这是沙盒，不影响任何进度。
curse-of-duel = 这是练习对决，不影响任何进度。
curse-of-daily-run = 在这次每日挑战中，所有人都会遇到这套构筑。
curse-of-challenge = 在这项挑战中，所有人都会遇到这套构筑。
curse-of-replay = 这一局开始时，占据王座的正是这套构筑。
curse-of-earlier-win = 这是你曾经获胜的构筑：第{ $generation }代。
curse-of-last-win = 这是你上次获胜时的构筑。
curse-of-stranger = 这套构筑来自另一座地牢。
curse-of-win-before = 这是你在本局之前最后一次获胜时的构筑。
curse-of-cycle =
    { $cycle ->
        [0] 这是登上王座时的你。
       *[other] 这是第{ $cycle }轮回结束时的你。
    }
curse-of-nobody = 在你之前，已有人坐上王座。

## The cutscenes before and after The Curse

caption-once-a-hero = 也曾是英雄，和你一样。
caption-never-forgets = 诅咒从不遗忘。
caption-broken = 诅咒破除了……暂时如此。
caption-day-won = 今日的胜利属于你。
caption-cycle-begins = 轮回开始了。
caption-new-guardian = 但王座需要新的守护者。
caption-deeds-written = 你的事迹已刻入地牢。
caption-name-known = 下一位英雄会知晓你的名字。

## The prompt to go on into Endless Mode

prompt-heading = 地牢永无尽头。
prompt-first-line = 你已击碎大恶魔。轮回再度开启。
prompt-second-line = 越往深处，黑暗越浓，奖赏也越丰厚。
prompt-continue = 进入第1轮回
prompt-claim = 领取胜利
prompt-tooltip = 无尽模式不奖励额外的技能点，得分计入单独的排行榜。

## How a run ended

epitaph-victory = 破除诅咒，登上了王座。
epitaph-challenge-won = 通关了挑战“{ $challenge }”。
epitaph-retired = 在第{ $cycle }轮回后结束了旅程。
epitaph-sandbox-won = 在沙盒中破除了诅咒。
epitaph-duel-won = 赢得了一场练习对决。
epitaph-abandoned = { $place }放弃。
epitaph-interrupted = { $place }中断。
epitaph-slain = { $place }被{ $enemy }击杀。
epitaph-fell = { $place }倒下。
epitaph-curse = 诅咒（{ $name }）
epitaph-on-floor = 在第{ $floor }层
epitaph-in-cycle = 在第{ $cycle }轮回第{ $floor }层
epitaph-in-duel = 在练习对决中
epitaph-in-sandbox = 在沙盒第{ $floor }层

## What took the player's last HP. "Its" is The Curse's.

blow-unknown = 致命一击夺走了你最后的{ $lost }点生命。
blow-effect = 某个效果夺走了你最后的{ $lost }点生命。
blow-named = { $name }夺走了你最后的{ $lost }点生命。
blow-trait = { $enemy }的特性夺走了你最后的{ $lost }点生命。
blow-combo = 它的连携“{ $combo }”夺走了你最后的{ $lost }点生命。
blow-hand = 它的{ $hand }造成{ $damage }点伤害，夺走了你最后的{ $lost }点生命。

## Notices. $cause is the system's own report, which may be in English.

notice-throne-delay = 进行中的一局仍沿用原有的诅咒。新的回响从下一局起生效{ $may_crown ->
        [yes] ，除非你赢下本局并登上王座。
       *[no] 。
    }
notice-newer-rules = 本局开始后，规则有了变化。本局将按原有规则进行到底，下一局起使用新规则。
notice-move-warning = 改用新规则的一局不计排名，也无法观看回放。新规则中没有的内容会被移除。此操作无法撤销。
notice-lost-rules = 当前游戏没有本局开始时所用的规则。若继续游玩，本局将改用现行规则，且不计排名。若想按原规则玩完，请用原规则启动游戏。
notice-content-lacking = 当前规则中没有{ $names }，本局将在缺少这些内容的情况下继续。
notice-pack-off = 扩展包`{ $pack }`已被关闭。{ $cause }
notice-echo-unwritten = 你的回响已妥善保存在档案中，但无法写入 echo_save.json：{ $cause }。
notice-route-unreadable = 无法显示这一局的路线：{ $cause }。

## After a damaged save

recovery-damaged = 你的存档已损坏（{ $cause }），现已移至 { $path }。
recovery-missing = 找不到你的存档 { $path }。
recovery-from-backup = 已改用最近的自动备份。游戏运行期间，备份与你的最后一步最多相差几秒。
recovery-afresh = 没有完好的备份，因此新建了一份档案。如果你导出过档案，可在设置中导入，或使用`bonecrown profile import`。

## Reports on the command line

cli-max-hp = 生命上限
cli-dice = 骰子
cli-reroll-budget = 重掷次数
cli-warning = 警告：{ $warning }
cli-hp = 生命
cli-damage = 伤害
cli-turn-limit = 回合上限
cli-gold = 金币
cli-floor = 层数
cli-base = 基础值
cli-scaled = 第{ $cycle }轮回，第{ $act }幕
cli-estimate = 互不相同的骰子太多，因此概率是按固定种子抽样估算的。

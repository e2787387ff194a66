report-victory = 胜利
report-defeat = 战败
report-retired = 得分已结算
report-abandoned = 已放弃本局
report-cycle-ends = 轮回终结
report-duel-won = 对决胜利
report-duel-lost = 对决失败
report-sandbox-over = 沙盒结束

report-total-damage = 总伤害
report-cycle-damage = 本轮回造成的伤害
report-all-cycles-damage = 总伤害（所有轮回）
report-damage-tip = 敌人实际损失的生命。溢出伤害和<summon>召唤物</summon>不计入。
report-highest-hand = 最高单手伤害
report-highest-hand-tip = 单次打出<hand>骰型</hand>造成的最高伤害，含溢出伤害。
report-enemies = 击败敌人
report-enemies-tip =
    { $span ->
        [cycle] 本<cycle>轮回</cycle>中击杀的敌人。
       *[run] 本局中击杀的敌人。
    }
report-combos = 触发连携
report-combos-tip =
    { $span ->
        [cycle] 本<cycle>轮回</cycle>中，你骰子上的元素形成<combo>连携</combo>的次数。
       *[run] 本局中，你骰子上的元素形成<combo>连携</combo>的次数。
    }

report-score-breakdown = 通过<cycle>轮回</cycle>得{ $cycles }分，楼层得{ $floors }分，伤害得{ $damage }分。
report-score-cycles = 通过{ $count }个轮回 × { $each }
report-score-floors = 第{ $floor }层 × { $each }
report-score-damage = { $damage }伤害 ÷ { $divisor }
report-total-score = 总得分
report-total = 总计
report-score = 得分

report-daily = { $date }的每日挑战
report-difficulty = 难度{ $level }
report-challenge = 挑战：{ $name }
report-seed = 种子
report-packs = 使用了{ $packs }。
report-practice =
    { $practice ->
        [duel] 对决只是练习，不影响任何进度。
       *[sandbox] 沙盒只是练习，不影响任何进度。
    }
report-build = { $archetype }的构筑
report-points-spent = 已使用{ $count }技能点。
report-earned = 收获
report-daily-unpaid = 每日挑战不奖励技能点。
report-challenge-unpaid = 挑战不奖励技能点。
report-points-earned = 通过楼层和首领获得<skill_points>{ $count }技能点</skill_points>
report-last-dice = 它的骰子：

report-contributions = 构筑各部分的贡献
report-added-damage = { $damage }伤害
report-added-block = { $block }格挡
report-acted = 触发{ $count }次
report-given-up = 已放弃
report-worth-note = 伤害指的是没有它时，你打出的骰型会少造成多少伤害。
report-unlisted = 只改变规则或从未触发的遗物没有数值：{ $relics }。

report-chart = 各层的生命与伤害
report-chart-hp = 生命
report-chart-damage = 伤害
report-chart-log = 对数刻度
report-chart-floor = 楼层
report-chart-reading = { $place } · { $room } · 生命{ $hp }/{ $max } · 伤害{ $damage }
report-chart-span = { $first }至{ $last } · 生命最低{ $hp }/{ $max } · 伤害最高{ $damage }

report-route = 路线
report-route-cycle = 轮回
report-standard-run = 标准旅程
report-cycle = 第{ $cycle }轮回
report-room =
    { $room ->
        [elite] 精英
        [event] 事件
        [shop] 商店
        [rest] 休息处
        [treasure] 宝藏
        [boss] 首领
        [curse] 诅咒
       *[fight] 战斗
    }
report-route-stop =
    { $room ->
        [elite] { $place }：精英
        [event] { $place }：事件
        [shop] { $place }：商店
        [rest] { $place }：休息处
        [treasure] { $place }：宝藏
        [boss] { $place }：首领
        [curse] { $place }：诅咒
       *[fight] { $place }：战斗
    }
report-route-tip =
    离开时生命{ $hp }/{ $max }，持有{ $gold }金币。
    造成了{ $damage }点伤害。

career-difficulty = 难度
career-difficulty-all = 全部
career-difficulty-level = 难度{ $level }
career-difficulty-lower = 降低难度
career-difficulty-raise = 提高难度
career-difficulty-plain = 难度{ $level }。
career-difficulty-named = 难度{ $level }：{ $rule }。
career-lower-rules-hold = 较低难度的规则同样生效。
career-no-rule = 没有附加规则。
career-win-to-open = 用这位英雄获胜即可解锁下一难度。
career-daily = 每日挑战

career-next-goal = 下一个目标
career-deeds-done = 已完成的功绩
career-goal-name = { $name }。
career-unlocks = 解锁{ $names }。
career-deed-done = 已完成{ $deed }，解锁{ $names }。
career-attempt = 去挑战

session-achievement = 成就：{ $name }
session-deed = 功绩：{ $name }
session-deed-unlocks = 解锁{ $names }。
session-unlocked = 已解锁
session-difficulty = { $archetype }的难度{ $level }
session-skill-points = 获得{ $count }技能点。
session-stale = 游戏已在另一个标签页中继续，因此该操作未执行。本标签页现已同步。

session-not-answering = Bonecrown没有响应。
session-outage = Bonecrown没有响应。请重新启动程序，本页面会从你最后保存的一步继续。

echoes-duel-named = 与{ $name }对决
echoes-duel-shared = 与分享的回响对决
echoes-duel-fallen-hero = 与陨落英雄对决
echoes-duel-choose = 选择一套你曾获胜的构筑。对决只是练习，不影响任何进度。
echoes-duel-no-builds = 本页没有属于你的回响。

echoes-refused = 该回响已被拒绝，一切保持不变。
echoes-warnings = 警告
echoes-quoted = “{ $words }”

echoes-hp = 生命
echoes-crowned-hp = { $hp }，每回合最多损失{ $most }
echoes-skill-points = 技能点
echoes-elemental-chance = 元素概率
echoes-interference = 干扰

echoes-origin-copy = 你的第{ $generation }代的副本
echoes-origin-won = 第{ $generation }代
echoes-origin-imported = 已导入
echoes-origin-found = 发现于王座之上

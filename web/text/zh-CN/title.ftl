title-tagline = 掷出骨骰，夺取王座，化作下一位英雄的诅咒。
title-on-throne = 王座之上：{ $name }
title-new-run = 新的一局
title-runs = { $count }局
title-wins = { $count }胜
title-deepest-cycle = 最深第{ $cycle }轮回
title-points-to-spend = { $count }技能点可用
title-icon-credit = 图标来自game-icons.net的贡献者，CC BY 3.0

title-who-descends = 谁将踏入深渊？
title-archetypes = 职业
title-choose-hero = 选择英雄
title-signature-relic = 专属遗物
title-knack = 绝技
title-name = 名字
title-seed = 种子
title-seed-random = 随机
title-descend = 启程
title-challenges = 挑战
title-challenge-terms = 每项挑战都有固定的开局和独特的规则。挑战不计排名，不奖励技能点，你的回响也会留在王座上。选择一项即可开始。
title-challenge-won = 已通关

title-daily = 每日挑战
title-daily-hero-and-time = { $archetype } · 剩余{ $time }
title-daily-unplayed = 尚未挑战
title-daily-heading = 每日挑战
title-daily-day = 日期（UTC）
title-daily-time-left = 剩余时间
title-daily-best = 最高得分
title-daily-result = { $score }（尝试{ $tries }次）
title-daily-no-result = 暂无
title-daily-hero = 你是{ $archetype }
title-daily-skills-heading = 今日技能（取代你的技能）
title-daily-skills = 技能
title-daily-terms = 所有人的种子、英雄和回响都相同。次数不限，取最高得分。每日挑战不奖励技能点，你自己的回响也会留在王座上。
title-daily-try-again = 再试一次
title-daily-board = 今日排行

title-sandbox = 沙盒
title-sandbox-heading = 沙盒：{ $archetype }
title-sandbox-terms = 供你随意试验的一局。不会留下记录，也不影响进度。
title-sandbox-relics = 遗物（重复添加即可淬炼）
title-sandbox-first-fight = 第一场战斗
title-sandbox-choice =
    { $kind ->
       *[relic] 要添加的遗物
        [enemy] 要添加的敌人
    }
title-sandbox-add =
    { $kind ->
       *[relic] 添加遗物
        [enemy] 添加敌人
    }
title-sandbox-take-out = 移除{ $name }
title-sandbox-dice = 骰子（从左起）
title-sandbox-faces = 第{ $die }颗骰子的骰面
title-sandbox-material = 第{ $die }颗骰子的材质
title-sandbox-plain = 普通
title-sandbox-take-out-die = 移除第{ $die }颗骰子
title-sandbox-change-die = 修改一颗骰子
title-sandbox-wrong-faces = 第{ $die }颗骰子需要六个骰面，每面为1到6。
title-sandbox-begin = 开始

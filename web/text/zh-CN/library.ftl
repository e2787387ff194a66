library-title = 藏书阁
library-page =
    { $page ->
        [skills] 技能树
        [codex] 图鉴
        [achievements] 成就
        [history] 历史
        [hall] 回响殿堂
        [leaderboard] 排行榜
       *[wardrobe] 衣橱
    }
library-link =
    { $page ->
        [skills] 技能
        [codex] 图鉴
        [hall] 回响殿堂
        [achievements] 成就
        [history] 历史
        [leaderboard] 排行榜
       *[wardrobe] 衣橱
    }
library-settings = 设置
library-help = 帮助

library-achievement-group =
    { $group ->
        [dungeon] 地牢
        [curse] 诅咒
       *[endless] 无尽模式
    }
library-achievement-points = { $count }技能点
library-achievement-unlocks = 解锁“{ $cosmetic }”
library-earned-so-far = 当前进度
library-achievements-earned = 已达成的成就
library-earned-on = 达成于{ $date }

library-no-run-matches = 没有符合条件的记录
library-try-difficulty = 换个难度试试。
library-history-empty = 尚无记载
library-history-empty-text = 每一局结束后都会记录在此，包括构筑、路线和结局。
library-past-runs = 过往旅程
library-run-number = 第{ $number }局
library-run-points = { $points }分
library-run-relics = { $count }件遗物
library-past-run = 过往的一局
library-save-replay = 保存回放

library-boards = 排行榜
library-board =
    { $board ->
        [own] 你的记录
        [public] 公共排行榜
       *[winners] 胜者的回响
    }
library-sort-by = 排序
library-order =
    { $order ->
        [score] 得分
        [depth] 深度
        [damage] 总伤害
        [best_hand] 最高单手伤害
       *[newest] 最新
    }
library-archetype = 职业
library-all-archetypes = 全部
library-player = 玩家
library-any-player = 任何人
library-try-filters = 换个名字、职业或难度试试。
library-board-empty = 还没有人走向更深处
library-board-empty-text = 击败诅咒并进入第1轮回。无尽模式的每一局都会在此排名。
library-difficulty = 难度
library-date = 日期
library-total-damage = 总伤害
library-highest-hand = 最高单手伤害
library-modifiers = 变数

library-rack =
    { $kind ->
        [dice] 骰子
        [board] 骰盘
       *[title] 称号
    }
library-plain-look =
    { $kind ->
        [dice] 白骨
        [board] 绯红毛毡
       *[title] 无称号
    }
library-preview = 预览
library-worn = 使用中

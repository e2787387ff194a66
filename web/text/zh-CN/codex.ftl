codex-search-label = 搜索图鉴
codex-search = 搜索
codex-chapters = 章节
codex-chapter =
    { $chapter ->
        [hands] 骰型
        [combos] 连携
        [relics] 遗物
        [materials] 材质
        [consumables] 消耗品
        [enemies] 敌人
        [events] 事件
        [archetypes] 职业
        [boons] 恩赐
        [deeds] 功绩
        [difficulties] 难度
        [challenges] 挑战
        [skills] 技能
        [modifiers] 变数
        [achievements] 成就
       *[glossary] 术语
    }
codex-collection = 共{ $total }件，你已见过{ $seen }件，曾携带其中{ $won }件获胜。
codex-no-match = 没有相关记载
codex-no-match-text = 试试减少关键词。
codex-show-endless = 同时显示无尽模式

codex-hand-rank = 第{ $rank }阶
codex-enemy-kind =
    { $rank ->
        [minion] 第{ $act }幕爪牙
        [elite] 第{ $act }幕精英
        [boss] 第{ $act }幕首领
       *[common] 第{ $act }幕普通敌人
    }
codex-difficulty-level = { $level }级

codex-to-unlock = 解锁条件
codex-only-for = 仅限
codex-tempered = 淬炼后
codex-not-temperable = 无法<temper>淬炼</temper>。
codex-as-curse = 成为诅咒时
codex-does-nothing = 没有效果。
codex-builds = 流派
codex-mirror-run = 镜像之旅
codex-mirrored = <chips>{ $chips }筹码</chips>，<factor>×{ $mult }</factor>
codex-knack = 绝技
codex-unlocks = 解锁

codex-familiarity =
    { $familiarity ->
        [won_with] 曾携带获胜
        [seen] 已见过
       *[unseen] 尚未见过
    }
codex-won-at = 已通关难度{ $difficulty }
codex-deed-done = 已完成
codex-challenge-won = 已通关

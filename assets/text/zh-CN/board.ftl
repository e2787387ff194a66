## Every page

site-pages = 页面
site-rankings = 排名
site-echoes = 回响
site-languages = 语言
site-how-to-join = 这里的每一局都经过排行榜重演核验。想要加入，请在游戏中填入排名页的地址。
site-font-licence = 字体许可
site-nothing = 没有可显示的内容
site-not-found = 没有此页面或记录。
site-try-later = 排行榜暂时无法响应，请稍后再试。
site-wrong-address = 该地址有误。

## Lists

site-lists = 榜单
site-overall = 总榜
site-daily = 每日挑战
site-daily-run = { $day } 每日挑战
site-difficulty = 难度
site-order = 排名依据
site-by-score = 按得分
site-by-depth = 按深度
site-day-before = 前一天
site-day-after = 后一天
site-rulesets = 规则集
site-ruleset =
    { $current ->
        [yes] { $name }（当前）
       *[no] { $name }
    }
site-ruleset-closed = 规则 { $rules }（已关闭）
site-paging = 翻页
site-previous = 上一页
site-next = 下一页
site-page = 第{ GROUPED($page) }页，共{ GROUPED($pages) }页
site-no-runs = 这里还没有人上榜。
site-players = 共{ GROUPED($count) }名玩家
site-to-echoes = 此规则下胜者的回响

## A run

site-rank = 名次
site-player = 玩家
site-archetype = 职业
site-score = 得分
site-depth = 深度
site-depth-reached =
    { $cycle ->
        [0] 第{ $floor }层
       *[other] 第{ $cycle }轮回，第{ $floor }层
    }
site-cycles = 通过轮回
site-damage = 总伤害
site-best-hand = 最高一手
site-difficulty-level = 难度{ $level }
site-replay-hidden = 回放在当日挑战截止前不公开。
site-download-replay = 下载回放
site-modifiers = 已叠加的变数
site-no-modifiers = 这一局没有选择轮回变数。
site-modifier =
    { $times ->
        [1] { $name }
       *[other] { $name }×{ $times }
    }
site-modifier-over = { $modifier }（已失效）
site-build = 构筑
site-dice = 骰子
site-no-material = 无材质。
site-submitted = 提交于 { $day } · 记录 { $id }

## Echoes

site-echoes-title = 胜者的回响
site-echoes-note = 在游戏的回响殿堂中导入一个，它就会成为你下一局的最终首领。
site-no-echoes = 还没有人破除诅咒。
site-to-rankings = 此规则下的排名
site-echo-name = { $player }的回响
site-echo-figures = { $dice }颗骰子 · { GROUPED($score) }分
site-share-code = 分享码
site-download-echo = 下载回响

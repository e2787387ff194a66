board-setting = 公共排行榜
board-setting-none = 未设置：不会发送任何内容。
board-change-label = 更换公共排行榜
board-change = 更换
board-title = 公共排行榜
board-setup-note = 在你打开榜单或提交一局之前，不会向排行榜发送任何内容。名字归最先在该榜使用它的玩家所有。清空地址即可停用排行榜。
board-save = 保存
board-address = 排行榜地址
board-address-example = 例如 https://board.example.org
board-your-name = 你的名字
board-none = 尚未选择排行榜
board-none-note = 公共排行榜会核验收到的每一局，并为提交者排名。在你选定排行榜之前，不会发送任何内容。
board-choose = 选择排行榜
board-past-rules = 该排行榜已改用其他规则
board-past-rules-note = 这些是与你的游戏规则对应的榜单，已不再接受新的提交。
board-other-rules = 该排行榜使用其他规则
board-other-rules-note = 它使用的游戏版本或规则数据与你的不同，得分无法相互比较。
board-rules = 规则
board-rules-yours = 你的规则
board-rules-current = { $name }（当前）

board-asking = 正在查询排行榜…
board-trying = 正在重试…
board-try-again = 重试
board-error-title =
    { $kind ->
       *[unreachable] 排行榜没有响应
        [not_a_board] 这不是排行榜
        [busy] 排行榜正忙
        [missing] 排行榜上没有此内容
        [refused] 排行榜拒绝了请求
    }
board-unreachable = 无法连接排行榜。
board-wrong-answer = 收到的响应并非来自 Bonecrown 排行榜。
board-redirected = 该地址会重定向到别处，而游戏不跟随重定向。
board-overloaded = 排行榜收到的请求过多。
board-advice-unreachable = 可能是排行榜已停机、你未联网，或地址有误、已变更。
board-advice-address = 请检查排行榜地址。
board-retry-never = 等待无法解决此问题。
board-retry-when-allowed = 排行榜一旦允许，游戏就会重试。
board-retry-by-itself = 游戏会自动重试，每次启动时也会重试。

board-refusal =
    { $code ->
        [malformed] 排行榜无法读取该请求。
        [too_large] 这一局的数据过大，无法提交。
        [bad_name] 这个名字无效，请换一个。
        [bad_signature] 签名与名字和回放不符。
        [other_rules] 该排行榜只为其他规则排名。
        [unranked] 此类旅程不参与排名。
        [false_replay] 回放未通过排行榜的核验。
        [name_taken] 这个名字或相近的名字已被占用或禁用，请换一个。
        [removed] 管理员已移除这一局。
        [day_closed] 该每日挑战已截止。
        [replay_hidden] 回放在当日挑战截止前不公开。
        [not_found] 没有这条记录。
        [method_not_allowed] 排行榜不接受此类请求。
        [day_not_open] 该每日挑战尚未在排行榜上开放。
        [too_slow] 提交的内容未能及时全部送达。
        [rate_limited] 请求过于频繁，请稍后再试。
        [busy] 排行榜正忙于核验回放，请稍后再试。
        [unavailable] 排行榜出现故障，请稍后再试。
       *[other] 排行榜的英文答复：{ $message }
    }
board-epitaph-won = 破除诅咒，登上了王座。
board-epitaph-retired = 在第{ $cycle }轮回后结束了旅程。
board-epitaph-floor = 旅程止步于第{ $floor }层。
board-epitaph-cycle = 旅程止步于第{ $cycle }轮回第{ $floor }层。
board-echo-name = { $name }的回响

board-rankings = 排名
board-list = 榜单
board-overall = 总榜
board-daily = 每日挑战
board-day = 日期
board-today = 今天
board-order = 排名依据
board-score = 得分
board-depth = 深度
board-rank-of-players = 你在{ $players }名玩家中排第{ $rank }名。
board-players = 共{ $players }名玩家。
board-no-own-run = 此榜单上没有你的记录。
board-empty = 这里还没有人上榜
board-empty-note = 来当第一个吧：在一局结束时提交，或稍后从“历史”中提交。
board-rank-unknown = 无法获知你的排名。
board-asking-again = 正在查询…
board-ask-again = 重新查询
board-rank = 名次
board-player = 玩家
board-archetype = 职业
board-cycles-cleared = 通过轮回
board-damage = 总伤害
board-best-hand = 最高一手
board-modifiers = 变数
board-you = 你
board-titled = { $name }·{ $title }
board-standing =
    { $standing ->
       *[fell] 陨落
        [retired] 已结算
        [abandoned] 已放弃
        [interrupted] 已中断
        [in_progress] 进行中
    }

board-entry = 上榜记录
board-with-packs = 使用扩展包：{ $packs }。
board-difficulty = 难度
board-reached = 到达
board-submitted = 提交日期
board-build = { $archetype }的构筑
board-replay-hidden = 回放将在当日挑战截止后公开，还剩{ $time }。
board-watch = 观看
board-echo = 回响

board-all-archetypes = 全部
board-winners = 胜者的回响
board-winner-kind = { $archetype } · { $score }分
board-winner-build = { $dice }颗骰子 · { $relics }件遗物
board-no-winner = 还没有胜者
board-no-winner-note = 击败诅咒并提交这一局，其他玩家就能挑战你的构筑。
board-duel = 对决
board-import = 导入
board-enthrone = 让它登上你的王座？
board-enthrone-note = 它将成为你旅程中的诅咒。被取代的回响会保留在殿堂中。
board-enthroned = 它已登上你的王座
board-enthroned-note = 你的下一局将以它为最终对手。

board-submit-button =
    { $progress ->
        [unranked] 不计排名
       *[unsent] 提交
        [waiting] 等待中
        [accepted] 你的排名
        [refused] 被拒绝
        [dropped] 已下榜
    }
board-mark =
    { $progress ->
       *[waiting] 等待发送
        [accepted] 已上榜
        [refused] 被排行榜拒绝
        [dropped] 已不在榜上
    }
board-submit-note = 将发送你的名字、称号和本局回放，并用你档案的密钥签名。排行榜会核验这{ $score }分，并向所有人公开。
board-send = 发送
board-try-now = 立即重试
board-change-board = 更换排行榜
board-withdraw = 撤回
board-on-its-way = 已在发送途中
board-on-its-way-note = 之后不会再发送，但这次发送已无法撤回。
board-sending = 正在发送…
board-sending-note = 排行榜会重演这一局以进行核验。
board-waiting = 等待发送
board-waiting-kept = 这一局已保留。
board-waiting-no-board = 尚未选择排行榜。
board-dropped = 排行榜上已没有这一局
board-dropped-note = 管理员移除了这一局或其名字，或者排行榜已重置。
board-send-again = 你可以重新发送。
board-refused = 排行榜拒绝了这一局
board-unranked = 这一局无法参与排名
board-has-run = 这一局已在榜上
board-took-run = 排行榜已接受这一局
board-rank-overall = 你在总榜的{ $players }人中排第{ $rank }名。
board-rank-at-difficulty = 在难度{ $difficulty }下，你在{ $players }人中排第{ $rank }名。
board-rank-on-day = 你在{ $day }的{ $players }人中排第{ $rank }名。
board-rank-by-best = 该排名依据你的最佳成绩：{ $score }分。
board-asking-rank = 正在查询你的排名…
board-not-listed = 你不在该榜单上。
board-outbox = 有{ $count }局等待发送
board-outbox-note = 可在“历史”中该局的页面撤回提交。
board-moved = 排行榜地址已更改。
board-withdrawn-unsure = 第{ $run }局已撤回，但最后一次发送可能已送达排行榜。
board-withdrawn-late = 第{ $run }局此前已送达排行榜。
board-late-refused = 排行榜拒绝了第{ $run }局，原因见“历史”。
board-late-accepted = 第{ $run }局已送达排行榜。

narration-region = 旁白
narration-unknown-enemy = 一个敌人
narration-namesake = { $name }{ $number }号

narration-face =
    { $element ->
        [fire] { $face }<fire>火</fire>
        [ice] { $face }<ice>冰</ice>
        [lightning] { $face }<lightning>雷</lightning>
        [wind] { $face }<wind>风</wind>
       *[none] { $face }
    }
narration-no-face = 无
narration-positions = 第{ $numbers }颗骰子
narration-rolled =
    { $hero ->
        [yes] 你掷出{ $faces }。
       *[no] { $who }掷出{ $faces }。
    }
narration-rerolled =
    { $hero ->
        [yes] 你<reroll>重掷</reroll>了{ $count }颗骰子：现在是{ $faces }。
       *[no] { $who }<reroll>重掷</reroll>了{ $count }颗骰子：现在是{ $faces }。
    }
narration-held =
    { $hero ->
        [yes] 你保留了{ $dice }。
       *[no] { $who }保留了{ $dice }。
    }
narration-held-nothing =
    { $hero ->
        [yes] 你没有保留骰子。
       *[no] { $who }没有保留骰子。
    }
narration-dice-changed = 你的骰子变为{ $faces }。
narration-rerolls = 你有{ $count }次<reroll>重掷</reroll>。

narration-turn = 第{ $turn }回合。
narration-scored =
    { $hero ->
        [yes] 你对{ $target }打出{ $hand }，造成{ $damage }点伤害。
       *[no] { $who }对你打出{ $hand }，造成{ $damage }点伤害。
    }
narration-parried =
    { $hero ->
        [yes] 你以<parry>招架</parry>对{ $target }打出{ $hand }，造成{ $damage }点伤害。
       *[no] { $who }以<parry>招架</parry>对你打出{ $hand }，造成{ $damage }点伤害。
    }
narration-combo =
    { $hero ->
        [yes] 你触发了<combo>连携</combo>“{ $name }”。
       *[no] { $who }触发了<combo>连携</combo>“{ $name }”。
    }
narration-triggered = { $name }生效。
narration-enemy-acted =
    { $attack ->
        [yes] { $enemy }以{ $name }发动攻击。
       *[no] { $enemy }使用了{ $name }。
    }
narration-block-gained =
    { $hero ->
        [yes] 你获得{ $block }点<block>格挡</block>。
       *[no] { $who }获得{ $block }点<block>格挡</block>。
    }
narration-status =
    { $hero ->
        [yes] 你现在有{ $stacks }层{ $status }。
       *[no] { $who }现在有{ $stacks }层{ $status }。
    }
narration-status-ended =
    { $hero ->
        [yes] 你的{ $status }消失了。
       *[no] { $who }的{ $status }消失了。
    }
narration-delayed = { $enemy }被<delay>延缓</delay>了一回合。
narration-hastened = { $enemy }将提前攻击。
narration-interfered =
    { $hero ->
        [yes] 你施加了{ $name }。
       *[no] { $who }施加了{ $name }。
    }
narration-interfered-with-dice =
    { $hero ->
        [yes] 你对{ $dice }施加了{ $name }。
       *[no] { $who }对{ $dice }施加了{ $name }。
    }
narration-resisted = 你抵抗了{ $name }。
narration-cleansed = 你得到了净化。
narration-summoned = { $enemy }被<summon>召唤</summon>出来。
narration-died =
    { $hero ->
        [yes] 你倒下了。
       *[no] { $who }倒下了。
    }
narration-crown-stopped = <crown>王冠</crown>挡下了{ $damage }点伤害。
narration-curse-rises = 诅咒再度崛起。
narration-won = 你用{ $turns }回合赢得了战斗。

narration-blocked-all =
    { $hero ->
        [yes] 你<block>格挡</block>了全部{ $blocked }点伤害。
       *[no] { $who }<block>格挡</block>了全部{ $blocked }点伤害。
    }
narration-damaged =
    { $hero ->
        [yes]
            { $harm ->
                [price] 你支付{ $lost }点生命，剩余{ $hp }点。
                [burn] 你因<burn>灼烧</burn>失去{ $lost }点生命，剩余{ $hp }点。
               *[other] 你失去{ $lost }点生命，剩余{ $hp }点。
            }
       *[no]
            { $harm ->
                [price] { $who }支付{ $lost }点生命，剩余{ $hp }点。
                [burn] { $who }因<burn>灼烧</burn>失去{ $lost }点生命，剩余{ $hp }点。
               *[other] { $who }失去{ $lost }点生命，剩余{ $hp }点。
            }
    }
narration-damaged-through-block =
    { $hero ->
        [yes]
            { $harm ->
                [price] 你格挡{ $blocked }点后支付{ $lost }点生命，剩余{ $hp }点。
                [burn] 你格挡{ $blocked }点后因<burn>灼烧</burn>失去{ $lost }点生命，剩余{ $hp }点。
               *[other] 你格挡{ $blocked }点后失去{ $lost }点生命，剩余{ $hp }点。
            }
       *[no]
            { $harm ->
                [price] { $who }格挡{ $blocked }点后支付{ $lost }点生命，剩余{ $hp }点。
                [burn] { $who }格挡{ $blocked }点后因<burn>灼烧</burn>失去{ $lost }点生命，剩余{ $hp }点。
               *[other] { $who }格挡{ $blocked }点后失去{ $lost }点生命，剩余{ $hp }点。
            }
    }
narration-healed =
    { $hero ->
        [yes] 你恢复{ $amount }点生命，现有{ $hp }点。
       *[no] { $who }恢复{ $amount }点生命，现有{ $hp }点。
    }
narration-max-hp = 你的生命上限变为{ $max }。

narration-gold-gained = 你获得{ $amount }金币，现有{ $gold }金币。
narration-gold-lost = 你付出{ $amount }金币，现有{ $gold }金币。
narration-parries = 你有{ $count }次<parry>招架</parry>。
narration-gained = 你获得了{ $name }。
narration-lost = 你失去了{ $name }。
narration-used = 你使用了{ $name }。
narration-tempered = { $name }<temper>淬炼</temper>至{ $level }级。
narration-moved = { $name }移至第{ $slot }个栏位。
narration-level-gained =
    { $family ->
        [pairs] 你的对子骰型升至{ $level }级。
        [set] 你的<set>同点</set>骰型升至{ $level }级。
        [house] 你的<house>葫芦</house>骰型升至{ $level }级。
        [straight] 你的<straight>顺子</straight>骰型升至{ $level }级。
       *[high_die] 你的高点骰型升至{ $level }级。
    }
narration-carved = 你将第{ $die }颗骰子的一面<carve>雕刻</carve>为{ $value }。
narration-material-gained = 你的第{ $die }颗骰子变为{ $name }。
narration-material-lost = 你的第{ $die }颗骰子不再是{ $name }。
narration-restocked = 商店摆出了新货。
narration-boon-taken = 你选择了<boon>恩赐</boon>“{ $name }”。
narration-modifier-taken = 你选择了<modifier>变数</modifier>“{ $name }”。

narration-sum-chips = <chips>{ $chips }筹码</chips>
narration-sum-mult = <mult>{ $mult }倍率</mult>
narration-sum-term = { $amount }{ $source }
narration-sum-capped = { $sum }，至多{ $amount }（{ $source }）
narration-sum = { $sum } = { $worth }。
narration-sum-crown = <crown>王冠</crown>放过了{ $damage }点。
narration-sum-parry = <parry>招架</parry>造成的伤害为其<factor>×{ $factor }</factor>。
narration-sum-pierces = 它会穿透<block>格挡</block>。
narration-sum-block = <block>格挡</block>：{ $sum }。

narration-screen =
    { $screen ->
        [map] 地图
        [combat] 战斗
        [reward] 奖励
        [shop] 商店
        [rest] 休息处
        [event] 事件
        [endless_prompt] 王座属于你了
        [modifier_choice] 选择变数
        [cycle_complete] 轮回完成
        [run_over] 本局结束
       *[title] 标题画面
    }
narration-screen-boon = 选择一项恩赐
narration-arrival = { $screen }。
narration-whereabouts =
    { $floor ->
        [0] { $act }，入口。
       *[other] { $act }，第{ $floor }层。
    }
narration-health = 你有{ $hp }点生命，上限{ $max }点。
narration-dice = 你的骰子是{ $faces }。
narration-threat =
    { $block ->
        [0] { $enemy }，{ $hp }点生命：{ $deeds }
       *[other] { $enemy }，{ $hp }点生命，{ $block }点格挡：{ $deeds }
    }
narration-attacks-later = { $turns }回合后攻击。
narration-afflicted = 你正受到{ $names }的影响。
narration-best-hand = 最佳骰型：{ $hand }，{ $damage }点伤害。
narration-rerolls-left = 剩余{ $count }次重掷。

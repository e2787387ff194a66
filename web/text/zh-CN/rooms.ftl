rooms-continue = 继续
rooms-options = 选项

rooms-gatekeeper = 守门人
rooms-gatekeeper-greeting = “没人会空着手下去。挑一样吧。”
rooms-boons = 可选的恩赐
rooms-boon-kind =
    { $priced ->
        [yes] 有代价的恩赐
       *[no] 恩赐
    }

rooms-rest-site = 休息处
rooms-rest-story = 有人留下了一堆篝火。余火只够你做一件事。
rooms-tasks = 可做的事
rooms-rest = 休息
rooms-rest-heals = 恢复{ $hp }点生命。
rooms-rest-unhurt = 你毫发无伤。稍坐片刻，继续上路吧。
rooms-temper = 淬炼
rooms-temper-text = 将你的一件遗物提升一级。
rooms-temper-refusal = 你没有可以淬炼的遗物。
rooms-drill = 操练
rooms-drill-text =
    恢复一次<parry>招架</parry>。
    现有{ $parries }次，上限{ $most }次。
rooms-carve = 雕刻
rooms-carve-text = 将{ $faces }个骰面<carve>雕刻</carve>成你选择的点数。
rooms-carved-so-far = 已<carve>雕刻</carve>{ $carved }个，上限{ $most }个。

rooms-spoils = 战利品
rooms-treasure = 宝藏
rooms-gold-found = { $gold }金币
rooms-choose-relic = 选择一件遗物
rooms-choose-upgrade = 选择一项强化
rooms-more-choices = 之后还可再选{ $count }次
rooms-relics = 可选的遗物
rooms-upgrades = 可选的强化
rooms-tempers-yours = 将已有的淬炼至{ $level }级
rooms-carving = 雕刻
rooms-carving-text = 将你的骰面<carve>雕刻</carve>成你选择的点数。
rooms-skip-for-gold = 跳过并获得{ $gold }金币
rooms-pass-by = 都不要

rooms-pedlar = 货郎
rooms-wares = 商品
rooms-buy = 购买{ $name }
rooms-sold = 已售
rooms-price-unit = 金币
rooms-sell = 出售
rooms-restock = 补货（{ $price }金币）
rooms-restock-free = 免费补货
rooms-leave = 离开

rooms-pedlar-says = “{ $remark }”
rooms-pedlar-greeting = 每件货都有过一位爱惜它的主人。只是都不长久。
rooms-pedlar-bare = 货架已经空了。
rooms-pedlar-fine-choice = 好眼光。反正它很快就会回到我手里。
rooms-pedlar-suits-you = 很适合你。也很适合上一位。
rooms-pedlar-no-wrapping = 我看就不必包起来了。
rooms-pedlar-bought-back = 我就知道它会回家的。
rooms-pedlar-restocked = 这些是我给老主顾留的。
rooms-pedlar-sold-out = 没了，去哪儿了你最清楚。

rooms-temper-relic = 淬炼一件遗物
rooms-sell-relic = 出售一件遗物
rooms-make-room = 为{ $name }腾出栏位
rooms-sells-for = 可卖{ $price }金币
rooms-confirm-sale = 以{ $price }金币出售{ $name }？
rooms-confirm-give-up = 放弃{ $name }？
rooms-takes-its-place = { $name }将取代它。
rooms-levels-lost = 它的等级和充能都会失去。
rooms-replace = 替换

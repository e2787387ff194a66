pool-title = 你的骰子
pool-title-material = 将一颗骰子变为{ $material }
pool-title-carve = 雕刻{ $count }个骰面
pool-material-lost = 这颗骰子将失去{ $material }材质。
pool-pick-face = 选择一个骰面，将其变为
pool-new-value = 新的点数
pool-key-next-value = 下一个点数
pool-key-pick = 选择骰子或它的下一个骰面
pool-carved-count = 已雕刻{ $carved }/{ $cap }个骰面。
pool-carve-again = 这些骰面仍可重新雕刻。
pool-set-aside = 暂不上场的骰子
pool-set-aside-die = 一颗暂不上场的骰子
pool-set-aside-note = 骰池重新有空位之前，这些骰子暂不上场。
pool-commit =
    { $kind ->
        [material] 更换
       *[carving] 雕刻
    }
pool-commit-for-gold =
    { $kind ->
        [material] 花{ $price }金币更换
       *[carving] 花{ $price }金币雕刻
    }

pool-die = 骰子{ $number }
pool-die-face = { $die }，第{ $number }面：{ $value }
pool-die-of-material = { $die }：{ $faces }，{ $material }
pool-die-of-no-material = { $die }：{ $faces }，无材质
pool-material-name = { $material }。
pool-no-material = 无材质
pool-charges = { $count }点充能。

pool-prospects = 前景
pool-mean-hand = 骰型均值
pool-becomes = 变为
pool-prospects-note =
    { $estimated ->
        [yes] 按一回合估算，每项概率都假定你专凑该骰型。
       *[no] 按一回合计算，每项概率都假定你专凑该骰型。
    }
pool-prospects-left-out = 不计格挡、连携和随机出现的元素。

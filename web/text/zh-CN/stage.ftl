stage-guardian = { $act }的守卫者
stage-rises-again = 它再度崛起

stage-blocked = 已格挡
stage-no-damage = 无伤害
stage-parry = 招架
stage-delayed = 延缓
stage-hastened = 催促
stage-stopped = 挡下{ $damage }
stage-summoned = 召唤
stage-resisted = 抵抗了{ $name }
stage-cleansed = 净化
stage-broken = 碎裂
stage-level = { $level }级
stage-carved = 雕刻为{ $value }
stage-new-material = 新材质

stage-step-chips = { $amount }筹码
stage-step-mult = { $amount }倍率
stage-step-block = { $amount }格挡
stage-step-cap = 至多{ $amount }
stage-step-crown = 穿过{ $amount }
stage-step-pierce = 穿透
stage-step-cost = −{ $amount }生命

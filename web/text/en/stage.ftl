## Banners over a boss's name

stage-guardian = Guardian of { $act }
stage-rises-again = It rises again

## Words that pop up for a moment. Keep them short.

stage-blocked = Blocked
stage-no-damage = No damage
stage-parry = Parry
stage-delayed = Delayed
stage-hastened = Hastened
# Damage that the crown stopped.
stage-stopped = { $damage } stopped
stage-summoned = Summoned
# $name is an interference.
stage-resisted = { $name } resisted
stage-cleansed = Cleansed
# A die's material breaks.
stage-broken = Broken
stage-level = Level { $level }
stage-carved = Carved to { $value }
stage-new-material = A new material

## Steps of a hand's count. The amounts of the first three come with their sign.

stage-step-chips =
    { $amount ->
        [1] { $amount } chip
       *[other] { $amount } chips
    }
stage-step-mult = { $amount } mult
stage-step-block = { $amount } block
stage-step-cap = at most { $amount }
# Damage that the crown lets through.
stage-step-crown = { $amount } through
stage-step-pierce = pierces
stage-step-cost = −{ $amount } HP

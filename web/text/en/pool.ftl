## The dialog

pool-title = Your dice
pool-title-material = Turn a die to { $material }
pool-title-carve =
    { $count ->
        [one] Carve { $count } face
       *[other] Carve { $count } faces
    }
pool-material-lost = The die loses its { $material }.
# A picture of the new face follows.
pool-pick-face = Pick a face. It becomes
pool-new-value = The new value
pool-key-next-value = Next value
pool-key-pick = Pick a die, or its next face
pool-carved-count =
    { $cap ->
        [one] { $carved } of { $cap } face carved.
       *[other] { $carved } of { $cap } faces carved.
    }
pool-carve-again = Those can still be carved again.
pool-set-aside = Dice that sit out
pool-set-aside-die = A die that sits out
pool-set-aside-note = These sit out until your pool has room for them again.
# This and the next are buttons.
pool-commit =
    { $kind ->
        [material] Change
       *[carving] Carve
    }
pool-commit-for-gold =
    { $kind ->
        [material] Change for { $price } gold
       *[carving] Carve for { $price } gold
    }

## One die

pool-die = Die { $number }
pool-die-face = { $die }, face { $number }: { $value }
pool-die-of-material = { $die }: { $faces }, { $material }
pool-die-of-no-material = { $die }: { $faces }, no material
# The material's rules follow.
pool-material-name = { $material }.
pool-no-material = No material
pool-charges =
    { $count ->
        [one] { $count } charge.
       *[other] { $count } charges.
    }

## What a turn comes to with these dice

pool-prospects = Prospects
pool-mean-hand = Mean hand
# Heard between a figure and its new value.
pool-becomes = becomes
pool-prospects-note =
    { $estimated ->
        [yes] Estimated, for one turn, each chance if you go after that hand.
       *[no] For one turn, each chance if you go after that hand.
    }
pool-prospects-left-out = Block, combos and elements by chance are not counted.

## The line under a card’s name

items-kind =
    { $noun ->
       *[relic] Relic
        [consumable] Consumable
        [material] Material
        [keystone] Keystone
        [skill] Skill
        [modifier] Modifier
        [achievement] Achievement
        [hand_level] Hand level
        [knack] Knack
        [boon] Boon
        [boon_with_a_price] Boon with a price
        [challenge] Challenge
        [carving] Carving
        [service] Service
        [upgrade] Upgrade
    }
# Such as "Rare relic". It has $rarity and $noun.
items-kind-of-rarity =
    { rarity-name } { $noun ->
       *[relic] relic
        [consumable] consumable
        [material] material
        [keystone] keystone
        [skill] skill
        [modifier] modifier
        [achievement] achievement
        [hand_level] hand level
        [knack] knack
        [boon] boon
        [boon_with_a_price] boon with a price
        [challenge] challenge
        [carving] carving
        [service] service
        [upgrade] upgrade
    }
items-kind-with-level = { $kind }, level { $level }
# Of a relic.
items-kind-mastered = { $kind }, Mastered
# In the corner of an icon: two or three characters.
items-level-badge = L{ $level }

## What a hero has

items-build = Keystones and relics
items-no-relics = No relics.
items-hand-levels = Hand levels
items-levels-gained = { $total } of { $cap } levels
items-family-level = { $family }, level { $level }
items-modifiers = Modifier stack
items-no-modifiers = No modifiers.
# Of a modifier that is no longer in force.
items-run-out = Run out
items-name-run-out = { $name } (run out)
items-pool = Dice of the pool
# Its faces follow.
items-die = Die { $number }:

## Using an item

items-use = Use
items-keep = Keep
items-not-now = Not now
items-discard = Discard

## What a shop sells or a fight offers

items-carving = Carve to { $value }
items-carving-text =
    { $faces ->
        [one] <carve>Carve</carve> { $faces } face of your dice to { $value }.
       *[other] <carve>Carve</carve> { $faces } faces of your dice to { $value }.
    }
items-tempering = Tempering
items-tempering-text = Raise one of your relics a level.
items-healing = Healing
items-healing-text = Heal { $hp } HP.
items-healing-unhurt = Mends your wounds.
items-purse = Purse
items-purse-text = Gain { $gold } gold.

### Rules text is put together from these phrases. They begin in lower case, since the first word of
### each sentence gets its capital afterwards.
###
### $owner is `player` or `enemy`: whose effect it is.
### Tags mark the glossary's terms. `gold`, `heal`, `hp` and `element` only decide an item's colour.
### $described is `yes` where an enemy is described, and `no` where the player is told what to do.

## Sentences

rules-triggered = { $lead }: { $effects }
# An effect, and its "if" or "unless".
rules-effect-if = { $first } { $second }
# The last of several effects, and of several conditions.
rules-and-also = { $first } and { $second }
rules-and-if = { $first } and { $second }
rules-or-if = { $first }, or { $second }
rules-if = if { $conditions }
rules-unless = unless { $conditions }
# $conditions begins with "if".
rules-only = Only { $conditions }.
rules-limit = { rules-times } per { $period ->
       *[turn] turn
        [fight] fight
        [act] act
        [run] run
    }
rules-per = { $effect } per { $count ->
        [1] { $unit }
       *[other] { $count } { $unit }
    }
rules-at-most = { $effect } (at most { rules-times })
rules-by-chance = { $effect } ({ PERCENT($chance) } chance)
rules-labelled = { $name }: { $effects }
rules-nothing = Nothing.

## Helpers. Only other messages use these, so a language may have its own instead.

rules-times =
    { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }
rules-s =
    { $described ->
        [yes] s
       *[no] { "" }
    }
rules-bound =
    { $bound ->
        [any] any
        [none] no
       *[least] at least { $count }
        [most] at most { $count }
        [between] between { $least } and { $count }
    }
rules-owner-is =
    { $owner ->
        [enemy] it is
       *[player] you are
    }
rules-foe-is =
    { $owner ->
        [enemy] you are
       *[player] the target is
    }
rules-owner-has =
    { $owner ->
        [enemy] it has
       *[player] you have
    }
rules-your =
    { $owner ->
        [enemy] its
       *[player] your
    }
rules-your-few =
    { $count ->
        [1] your
       *[other] your { $count }
    }
rules-rank =
    { $rank ->
       *[common] common
        [elite] elite
        [boss] boss
    }
rules-rarity =
    { $rarity ->
       *[common] Common
        [uncommon] Uncommon
        [rare] Rare
    }
rules-place =
    { $place ->
       *[left] to the left of this one
        [right] to the right of this one
        [beside] beside this one
    }
rules-among =
    { $among ->
       *[all] in play
        [scoring] scoring
        [spare] <spare_dice>spare</spare_dice>
        [held] held
        [unheld] unheld
        [marked] marked
    }

## When

rules-when-used = use
rules-when-taken = when first taken
rules-when-at-once = at once
rules-when-run-starts = at the start of a run
rules-when-act-starts = at the start of each act
rules-when-room-entered = when you enter a room
rules-when-entering = when you enter { $room }
rules-when-fight-starts = at the start of each fight
rules-when-ranked-fight-starts = at the start of each { rules-rank } fight
rules-when-fight-won = after each fight
rules-when-ranked-fight-won = after each { rules-rank } fight
rules-when-turn-starts =
    { $owner ->
        [enemy] at the start of your turn
       *[player] after your first roll each turn
    }
rules-when-rerolled = after each of your <reroll>rerolls</reroll>
rules-when-struck = <hand>hands</hand> aimed at { $owner ->
        [enemy] it
       *[player] you
    }
rules-when-scored =
    { $owner ->
        [enemy] after it scores
       *[player] after you score
    }
# $event is such as "a Glass die scores".
rules-when-die = after { $event }
rules-when-foe-scored = after you score
rules-when-combo = after { rules-your } <combo>combo</combo>
rules-when-hurt =
    { $owner ->
        [enemy] when you hurt it
       *[player] when an enemy hurts you
    }
rules-when-blocked =
    { $owner ->
        [enemy] when it <block>blocks</block> a whole hand
       *[player] when you <block>block</block> a whole hit
    }
rules-when-interfered = when you are <interference>interfered</interference> with
rules-when-killing = when you kill an enemy
rules-when-lethal =
    { $owner ->
        [enemy] when it would die
       *[player] when you would die
    }
rules-when-dying = when it dies
rules-when-ally-dies = when an ally dies
rules-when-consuming = when you use a consumable
rules-when-knack-used = when you use your <knack>knack</knack>
rules-when-resting = at each rest site
rules-when-buying = when you buy something
rules-when-die-changed = when you <carve>carve</carve> a face or give a die a <material>material</material>
rules-when-material-lost = when a die loses its <material>material</material>
rules-when-skipping = when you skip a choice of relics

## Conditions

# $what is a hand's name, a phrase from below, or a list of either.
rules-if-hand-is = the <hand>hand</hand> is { $what }
rules-hand-family =
    { $family ->
       *[high_die] High Die
        [pairs] made only of pairs
        [set] a <set>set</set>
        [house] a <house>house</house>
        [straight] a <straight>straight</straight>
    }
rules-hand-or-higher = { $hand } or higher
rules-hand-or-lower = { $hand } or lower
rules-hand-same = the one scored last time
rules-hand-new = new to this fight
rules-hand-parry = a <parry>Parry</parry>
rules-if-hand-outranks = the <hand>hand</hand> outranks the last one
rules-if-only = only { $dice } score
rules-if-all-differ = the scoring dice all differ
rules-if-many-differ = { $least } or more dice score, all different
rules-if-combo = the dice make a <combo>combo</combo>
rules-if-combo-has = the <combo>combo</combo> has { $what }
rules-if-any-element = any die has an <element>element</element>
rules-if-turn-from = it is turn { $turn } or later
rules-if-turn-up-to =
    { $turn ->
        [1] it is the first turn
       *[other] it is turn { $turn } or earlier
    }
rules-if-hp-up-to = { rules-owner-is } at { PERCENT($share) } <hp>HP</hp> or less
rules-if-unhurt = { rules-owner-is } unhurt
rules-if-foe-hp-up-to = { rules-foe-is } at { PERCENT($share) } HP or less
rules-if-foe-unhurt = { rules-foe-is } unhurt
rules-if-foe-attacking = the target is about to attack
rules-if-attacking = it is about to attack
rules-if-fight =
    { $rank ->
       *[common] it is a common fight
        [elite] it is an elite fight
        [boss] it is a boss fight
    }
rules-if-knack-used = you have used your <knack>knack</knack> this turn
rules-if-room = it is { $room }
# $dice is a singular noun, and $state such as "scores" or "shows 6".
rules-if-a-die =
    { INITIAL($dice) ->
        [vowel] an { $dice } { $state }
       *[consonant] a { $dice } { $state }
    }
rules-if-this-die = { $dice } { $state }

## Conditions on a number. $bound is `any`, `none`, `least`, `most` or `between`. $count is the
## number, or with `between` the higher one, $least being the lower. With `none`, $dice and $state
## are singular.

rules-if-dice = { rules-bound } { $dice } { $state }
rules-if-pips = the { $dice } add up to { $bound ->
        [none] nothing
       *[other] { rules-bound }
    }
rules-if-faces = the { $dice } show { rules-bound } { $count ->
        [one] face
       *[other] different faces
    }
rules-if-rerolled =
    { $bound ->
        [none] you have not <reroll>rerolled</reroll> this turn
       *[least] you have <reroll>rerolled</reroll> at least { rules-times } this turn
        [most] you have <reroll>rerolled</reroll> at most { rules-times } this turn
        [between] you have <reroll>rerolled</reroll> { rules-bound } times this turn
    }
rules-if-rerolls-used = { rules-bound } { $count ->
        [one] <reroll>reroll</reroll> was
       *[other] <reroll>rerolls</reroll> were
    } used this turn
rules-if-rerolls-left = { rules-bound } { $count ->
        [one] <reroll>reroll</reroll> is
       *[other] <reroll>rerolls</reroll> are
    } left
rules-if-enemies = { rules-bound } { $count ->
        [one] enemy is
       *[other] enemies are
    } alive
rules-if-status = { rules-owner-has } { rules-bound } { $status }
rules-if-foe-status =
    { $owner ->
        [enemy] you have
       *[player] the target has
    } { rules-bound } { $status }
# $things is one of the units below.
rules-if-you-have = you have { rules-bound } { $things }
rules-if-owner-has = { rules-owner-has } { rules-bound } { $things }
# "It" is the relic or the die.
rules-if-it-has = it has { rules-bound } { $things }
rules-if-there-are =
    { $count ->
        [one] there is
       *[other] there are
    } { rules-bound } { $things }

## Units, which follow a number or "per". They agree with $count.

rules-unit-pips =
    { $count ->
        [one] <pips>pip</pips>
       *[other] <pips>pips</pips>
    } on the { $dice }
rules-unit-faces = different { $count ->
        [one] face
       *[other] faces
    } among the { $dice }
rules-unit-pairs = matched { $count ->
        [one] pair
       *[other] pairs
    } among the { $dice }
rules-unit-elements = different { $count ->
        [one] element
       *[other] elements
    } showing
rules-unit-in-pool = { $dice } in your pool
rules-unit-materials = different { $count ->
        [one] <material>material</material>
       *[other] <material>materials</material>
    } in your pool
rules-unit-carved-faces = <carve>carved</carve> { $count ->
        [one] face
       *[other] faces
    } in your pool
rules-unit-combo-dice = { rules-dice } in the <combo>combo</combo>
rules-unit-hand-rank =
    { $count ->
        [one] rank
       *[other] ranks
    } of the <hand>hand</hand>
rules-unit-hand-level =
    { $count ->
        [one] <hand_level>level</hand_level>
       *[other] <hand_level>levels</hand_level>
    } of the <hand>hand</hand>
rules-unit-floors =
    { $count ->
        [one] floor climbed
       *[other] floors climbed
    }
rules-unit-act-floors = { rules-unit-floors } in this act
rules-unit-hand-damage = damage dealt by the <hand>hand</hand>
rules-unit-overkill = excess damage
rules-unit-rerolls-left = { rules-stat-rerolls } left
rules-unit-rerolls-used = { rules-stat-rerolls } used this turn
rules-unit-turns =
    { $count ->
        [one] turn
       *[other] turns
    } of the fight
rules-unit-enemies = living { $count ->
        [one] enemy
       *[other] enemies
    }
rules-unit-interference =
    { $count ->
        [one] <interference>interference</interference>
       *[other] <interference>interferences</interference>
    } on you
rules-unit-status = { $status } on { $owner ->
        [enemy] it
       *[player] you
    }
rules-unit-foe-status = { $status } on { $owner ->
        [enemy] you
       *[player] the target
    }
rules-unit-charges =
    { $count ->
        [one] <charge>charge</charge>
       *[other] <charge>charges</charge>
    }
rules-unit-knack-charges = <knack>knack</knack> { $count ->
        [one] charge
       *[other] charges
    }
rules-unit-block = <block>block</block>
rules-unit-max-hp = max <hp>HP</hp>
rules-unit-missing-hp = missing <hp>HP</hp>
rules-unit-attack = attack damage
rules-unit-gold = <gold>gold</gold>
rules-unit-gold-held = <gold>gold</gold> held
rules-unit-relics =
    { $count ->
        [one] relic
       *[other] relics
    }
rules-unit-empty-slots = empty { rules-stat-relic_slots }
rules-unit-consumables =
    { $count ->
        [one] consumable
       *[other] consumables
    } carried
rules-unit-parries = <parry>Parry</parry> { $count ->
        [one] charge
       *[other] charges
    }
rules-relics-of-build = { $build } { $relics }
rules-relics-of-rarity = { rules-rarity } { $relics }
rules-relics-placed = { $relics } { rules-place }

## Shares of a whole. In the effects, $share is such as "25% of your block".

rules-share-of = { PERCENT($share) } of { $whole }
rules-whole-hand-damage = the <hand>hand</hand>'s damage
rules-whole-overkill = the excess damage
rules-whole-max-hp = { rules-your } max <hp>HP</hp>
rules-whole-attack = { rules-your } attack damage
rules-whole-block = { rules-your } <block>block</block>
rules-share-damage = deal{ rules-s } { $share } to { $whom }
rules-share-heal = <heal>heal{ rules-s }</heal> { $share }
rules-share-heal-other = <heal>heal{ rules-s }</heal> { $whom } by { $share }
rules-share-lose-hp = lose{ rules-s } <hp>HP</hp> equal to { $share }
rules-share-chips = add{ rules-s } { $share } as <chips>chips</chips>
rules-share-lose-chips = lose{ rules-s } { $share } in <chips>chips</chips>
rules-share-times = { $effect }, times { $share }
# These three follow "gain", "lose" or "give".
rules-share-block = { $share } as <block>block</block>
rules-share-status = { $share } as { $status }
rules-share-gold = { $share } in <gold>gold</gold>

## Dice. Each quality wraps $dice, the words so far, in the order given here. All agree with $count.

rules-dice =
    { $count ->
        [one] die
       *[other] dice
    }
# In place of "die" or "dice": "6", "6s".
rules-dice-of-face =
    { $count ->
        [one] { $face }
       *[other] { $face }s
    }
rules-dice-of-material = { $material } { $dice }
# The next two come after `rules-dice-among`.
rules-dice-of-any-material = { $dice } with a <material>material</material>
rules-dice-of-no-material = { $dice } with no <material>material</material>
rules-dice-of-element = { $element } { $dice }
rules-dice-elemental = <element>elemental</element> { $dice }
# With no element.
rules-dice-plain = plain { $dice }
rules-dice-carved = <carve>carved</carve> { $dice }
rules-dice-unmatched = unmatched { $dice }
rules-dice-among = { rules-among } { $dice }
# It has no $count.
rules-dice-showing = { $dice } showing { $faces }
rules-dice-this = this die

rules-state-among =
    { $among ->
        [scoring] { $count ->
            [one] scores
           *[other] score
        }
       *[other] { $count ->
            [one] is { rules-among }
           *[other] are { rules-among }
        }
    }
rules-state-shows =
    { $count ->
        [one] shows { $faces }
       *[other] show { $faces }
    }
rules-state-showing =
    { $among ->
        [scoring] { $state } with a { $faces }
       *[other] { $state } and on a { $faces }
    }

rules-pick-chosen = a chosen { $dice }
rules-pick-all = every { $dice }
rules-pick-lowest = { rules-your-few } lowest { $dice }
rules-pick-highest = { rules-your-few } highest { $dice }
rules-pick-leftmost = { rules-your-few } leftmost { $dice }
rules-pick-rightmost = { rules-your-few } rightmost { $dice }
rules-pick-best = { rules-your-few } <best_die>best</best_die> { $dice }
rules-pick-random = { $count } random { $dice }
rules-pick-any = { $count } of your dice

rules-change-set = turn{ rules-s } { $dice } to { $face }
rules-change-flip = flip{ rules-s } { $dice } to its opposite face
rules-change-raise = raise{ rules-s } { $dice } by { 1 }
rules-change-lower = lower{ rules-s } { $dice } by { 1 }
rules-change-copy-left = make{ rules-s } { $dice } a copy of the die on its left
rules-change-match = turn{ rules-s } { $dice } to your commonest face
rules-change-transmute = turn{ rules-s } { $dice } to your commonest face, at the cost of its element
rules-change-bridge = turn{ rules-s } { $dice } to the face that makes the longest run
rules-change-reroll = roll{ rules-s } { $dice } again
rules-change-infuse = infuse{ rules-s } { $dice } with { $element }
rules-change-keep = keep{ rules-s } { $dice } for next turn
rules-change-mark = mark{ rules-s } { $dice } for this turn

## Whom an effect is aimed at

rules-whom-owner =
    { $owner ->
        [enemy] itself
       *[player] yourself
    }
rules-whom-foe =
    { $owner ->
        [enemy] you
       *[player] the enemy
    }
rules-whom-all-foes =
    { $owner ->
        [enemy] you
       *[player] every enemy
    }
rules-whom-other-foes =
    { $owner ->
        [enemy] nobody
       *[player] every other enemy
    }
rules-whom-allies = its allies
rules-whom-wounded-ally = the most wounded enemy

## What is gained, lost or given. $what is one of the phrases that follow, or a list of them.

rules-do-gain = gain{ rules-s } { $what }
rules-do-lose = lose{ rules-s } { $what }
rules-do-give = give{ rules-s } { $whom } { $what }
rules-some-hp = { $count } <hp>HP</hp>
rules-some-max-hp = { $count } max <hp>HP</hp>
rules-some-gold = { $count } <gold>gold</gold>
rules-some-block = { $count } <block>block</block>
rules-some-status = { $count } { $status }
rules-some-rerolls = { $count } { rules-stat-rerolls }
rules-some-charges = { $count } { rules-unit-charges }
rules-some-knack-charges = { $count } { rules-unit-knack-charges }
rules-some-parries = { $count } { rules-unit-parries }
rules-some-consumables = { $count } random { $count ->
        [one] consumable
       *[other] consumables
    }
rules-some-relics = { $count } random { rules-unit-relics }
rules-some-materials = the <material>material</material> of { $count } random { rules-dice }
rules-all-charges = all <charge>charges</charge>
rules-all-block = all <block>block</block>

## Other effects

rules-do-chips = <chips>{ SIGNED($amount) } { $amount ->
        [one] chip
       *[other] chips
    }</chips>
rules-do-mult = <mult>{ SIGNED($amount) } mult</mult>
rules-do-amplify = { TIMES($factor) } damage
rules-do-amplify-by = { SIGNED_PERCENT($share) } damage
rules-do-nullify = no damage
rules-do-add-block = { SIGNED($amount) } <block>block</block>
rules-do-retrigger = { $dice } count { rules-times } more
rules-do-retrigger-this = { $dice } counts { rules-times } more when it scores
rules-do-pierce = ignore{ rules-s } <block>block</block>
# $amount is a number or a share.
rules-do-cap = deal{ rules-s } at most { $amount }
rules-do-copy = copies what { $place ->
        [beside] each
       *[other] the
    } relic { rules-place } adds to a <hand>hand</hand>
rules-do-levels = { SIGNED($count) } { $count ->
        [one] <hand_level>level</hand_level>
       *[other] <hand_level>levels</hand_level>
    } for { $family }, if the cap on levels has room
rules-highest-family = your family of hands with the most levels
rules-do-damage = deal{ rules-s } { $amount } damage to { $whom }
rules-do-heal = <heal>heal{ rules-s }</heal> { $amount } HP
rules-do-heal-other = <heal>heal{ rules-s }</heal> { $whom } by { $amount }
rules-do-delay = <delay>delay{ rules-s }</delay> { $whom }
rules-do-hasten = <hasten>hasten{ rules-s }</hasten> { $whom }
rules-do-pounce = pounce{ rules-s } to attack on its first turn
rules-do-break-block = strip{ rules-s } { $whom } of <block>block</block>
rules-do-cleanse = end{ rules-s } all <interference>interference</interference>
rules-do-extra-dice = roll{ rules-s } { $count } extra { rules-dice } this turn
rules-do-summon = <summon>summon{ rules-s }</summon> { $count ->
        [1] { $enemy }
       *[other] { $enemy } { TIMES($count) }
    }
rules-do-spend-charges = spend{ rules-s } { rules-some-charges }
rules-do-steal-gold = steal{ rules-s } { $count } <gold>gold</gold>
rules-do-drop-gold = drop{ rules-s } { $count } <gold>gold</gold>
# $rarity may also be `any`.
rules-do-relic-choice =
    { $count ->
        [1] find{ rules-s } a random
       *[other] choose{ rules-s } { 1 } of { $count }
    } { $rarity ->
        [any] { rules-unit-relics }
       *[other] { rules-rarity } { rules-unit-relics }
    }
rules-do-find = find{ rules-s } { $relic }
rules-do-temper =
    { $count ->
        [1] <temper>temper{ rules-s }</temper> a random relic
       *[other] spread{ rules-s } { $count } <temper>tempers</temper> over your relics at random
    }
rules-do-purge = lose{ rules-s } half your relics at random; the rest gain { PERCENT($share) } (not in whole-number effects such as dice)
rules-do-carve = <carve>carve{ rules-s }</carve> { $count } { $count ->
        [one] face
       *[other] faces
    } to a value of your choice
rules-do-carve-to = <carve>carve{ rules-s }</carve> { $count } { $count ->
        [one] face
       *[other] faces
    } to { $face }
rules-do-material = turn{ rules-s } { $count } { rules-dice } to { $material }
rules-do-material-choice =
    { $count ->
        [1] give{ rules-s } a die a random <material>material</material>
       *[other] choose{ rules-s } { 1 } of { $count } <material>materials</material> for a die
    }
rules-do-break-material = its <material>material</material> breaks
rules-do-shatter = this relic shatters
rules-do-fight-elite = fight{ rules-s } an elite
rules-do-fight = start{ rules-s } a fight

## Interference

rules-interfere-lock = <lock>lock{ rules-s }</lock> { $dice }
rules-interfere-steal = <steal>steal{ rules-s }</steal> { $dice }
rules-interfere-hex =
    { $described ->
        [yes] <hex>hexes</hex>
       *[no] <hex>hex</hex>
    } { $dice }
rules-interfere-crack = <crack>crack{ rules-s }</crack> { $dice }
rules-interfere-chain_lock = <chain_lock>chain{ rules-s }</chain_lock> { $dice } to a neighbour
rules-interfere-corrupt = <corrupt>corrupt{ rules-s }</corrupt> { $dice }
rules-interfere-jam = <jam>jam{ rules-s }</jam> { $count } of your <reroll>rerolls</reroll>
rules-interfere-douse = <douse>douse{ rules-s }</douse> your elements
rules-interfere-chaos = throw{ rules-s } your holds into <chaos>chaos</chaos>
rules-interfere-seal = <seal>seal{ rules-s }</seal> your last <hand>hand</hand>
rules-interfere-silence = <silence>silence{ rules-s }</silence> { $count } of your relics

## Changes to a stat, and the stats, which agree with $count

rules-add = { SIGNED($amount) } { $stat }
rules-add-share = { SIGNED_PERCENT($amount) } { $stat }
rules-add-spare-block = { SIGNED_PERCENT($amount) } of <spare_dice>spare</spare_dice> <pips>pips</pips> as <block>block</block>
rules-add-rest-healing = { SIGNED_PERCENT($amount) } of max HP <heal>healed</heal> by resting
rules-scale = { TIMES($factor) } { $stat }
rules-set = base { $stat }: { $amount }
rules-set-share = base { $stat }: { PERCENT($amount) }

rules-stat-max_hp = max <hp>HP</hp>
rules-stat-dice = { rules-dice }
rules-stat-rerolls =
    { $count ->
        [one] <reroll>reroll</reroll>
       *[other] <reroll>rerolls</reroll>
    }
rules-stat-hold_limit = <hold_limit>hold limit</hold_limit>
rules-stat-parries = { rules-unit-parries } an act
rules-stat-parry_damage = of a <parry>Parry</parry>'s worth dealt as damage
rules-stat-spare_block = <block>block</block> from <spare_dice>spare</spare_dice> <pips>pips</pips>
rules-stat-block_kept = of <block>block</block> kept between turns
rules-stat-damage_dealt = <damage_dealt>damage dealt</damage_dealt>
rules-stat-damage_taken = <damage_taken>damage taken</damage_taken>
rules-stat-element_chance = <element>elemental</element> chance
rules-stat-fire_chance = <fire>Fire</fire> chance
rules-stat-ice_chance = <ice>Ice</ice> chance
rules-stat-lightning_chance = <lightning>Lightning</lightning> chance
rules-stat-wind_chance = <wind>Wind</wind> chance
rules-stat-combo_power = <combo_power>combo power</combo_power>
rules-stat-fire_power = <combo_power>power</combo_power> for <fire>Fire</fire> combos
rules-stat-ice_power = <combo_power>power</combo_power> for <ice>Ice</ice> combos
rules-stat-lightning_power = <combo_power>power</combo_power> for <lightning>Lightning</lightning> combos
rules-stat-wind_power = <combo_power>power</combo_power> for <wind>Wind</wind> combos
rules-stat-relic_slots = relic { $count ->
        [one] slot
       *[other] slots
    }
rules-stat-consumable_slots = consumable { $count ->
        [one] slot
       *[other] slots
    }
rules-stat-relic_choices = { rules-unit-relics } in each choice
rules-stat-rare_chance = chance of Rare relics
rules-stat-relic_drop_chance = chance that a common fight drops relics
rules-stat-consumable_drop_chance = chance that a fight drops a consumable
rules-stat-elite_relics =
    { $count ->
        [one] choice
       *[other] choices
    } of relics from elites
rules-stat-gold_gain = <gold>gold</gold> from rewards
rules-stat-skip_gold = <gold>gold</gold> for skipping relics
rules-stat-shop_prices = shop prices
rules-stat-rest_healing = <heal>healing</heal> from rest
rules-stat-enemy_hp = enemy HP
rules-stat-enemy_damage = enemy damage
rules-stat-interference_turns =
    { $count ->
        [one] turn
       *[other] turns
    } to all <interference>interference</interference>
rules-stat-extra_enemies =
    { $count ->
        [one] enemy
       *[other] enemies
    } in common fights
rules-stat-upgrade_choices =
    { $count ->
        [one] upgrade
       *[other] upgrades
    } in each choice
rules-stat-level_cap = to the cap on <hand_level>hand levels</hand_level>
rules-stat-carving_cap = to the cap on <carve>carved</carve> faces
rules-stat-top_level = to the level at which relics are <mastered>Mastered</mastered>
rules-stat-free_restocks = free { $count ->
        [one] restock
       *[other] restocks
    } in each shop

## Rules. Where one is about a face, $dice is such as "6s".

rules-rule-wild-face = { $dice } are <wild>wild</wild>
rules-rule-wild-element = { $element } dice are <wild>wild</wild>
rules-rule-straights-wrap = <straight>straights</straight> may run from { 6 } on to { 1 }
rules-rule-straights-skip = <straight>straights</straight> may skip one face
rules-rule-never-rolls = your dice never roll { $face }
rules-rule-free-hold = { $dice } do not count against your <hold_limit>hold limit</hold_limit>
rules-rule-only-element = elemental dice are { $element }
rules-rule-every-die = dice are always { $element }
rules-rule-no-elements = no <element>elements</element>
rules-rule-resists = { $kind } does nothing to you
rules-rule-immune = immune to { $status }
rules-rule-enemies-immune = enemies are immune to { $status }
rules-rule-taunt = must be killed before its allies can be targeted
rules-rule-mirror = every <hand>hand</hand>, The Curse's too, takes the <chips>chips</chips> and <mult>mult</mult> of the opposite rank, and the highest rank in the dice must be scored
rules-rule-no-repeats = never the same <hand>hand</hand> twice running
rules-rule-empty-shops = shops are empty
rules-rule-elite-pairs = elites come in pairs
rules-rule-elite-rares = elites drop Rare relics
rules-rule-die-ignores = <interference>interference</interference> that lands on this die does nothing
rules-rule-die-takes-no-hold = this die does not count against your <hold_limit>hold limit</hold_limit>
rules-rule-die-element = this die always rolls { $element }
rules-rule-echo-chamber = The Curse has two phases, your last two selves, and drops a Rare relic

## Names

rules-family =
    { $family ->
       *[high_die] High Die
        [pairs] Pairs
        [set] Sets
        [house] Houses
        [straight] Straights
    }
rules-room-fight = a common fight
rules-room-elite = an elite's room
rules-room-event = an event
rules-room-shop = a shop
rules-room-rest = a rest site
rules-room-treasure = a treasure room
rules-room-boss = a boss's room
rules-room-curse = the throne room
rules-echo-name = Fallen { $archetype }

## Whole sentences about content

rules-cannot-be-tempered = Cannot be <temper>tempered</temper>.
rules-lasts-turn = Lasts this turn.
rules-lasts-fight = Lasts this fight.
rules-lasts-cycle = Lasts one <cycle>Cycle</cycle>.
rules-lasts-turns = Lasts { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
rules-archetype = { $hp } HP. Begins with { $relic }.
rules-knack = <knack>Knack</knack>: { $knack }.
rules-excludes = Excludes { $items }.
rules-every-die-is = Every die is { $items }.
rules-begins-with = Begins with { $items }.
rules-knows = Knows { $items }.
rules-curse-is = The Curse is { $items }.
rules-starting-dice =
    { $carved ->
        [yes] { $count } { $dice } with the faces { $faces }
       *[no] { $count } { $dice }
    }
rules-enemy-hp = { $hp } HP.
rules-enemy-attack = { $name }: { $hits ->
        [1] { $damage }
       *[other] { $damage } × { $hits }
    } damage every { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.

## What an enemy is about to do

intent-wait = Does nothing this turn.
intent-countdown = Only its <countdown>countdown</countdown> moves.
intent-attack =
    { $hits ->
        [1] Attacks for { $damage }.
       *[other] Attacks for { $damage }, { $hits } times.
    }
intent-hand = Scores a <hand>hand</hand> for { $estimated ->
        [yes] about { $least }
       *[no] { $least }
    } to { $most }, { $mean } on average. Its <combo>combo</combo> comes on top.

## The fight and its keys

combat-title = Fight
combat-region = Fight, turn { $turn }
combat-enemies = Enemies
combat-key-hand = Choose a hand
combat-key-target = Choose a target
combat-key-scaling = Show how enemies scale
combat-key-parry = Raise or lower Parry
combat-key-hold-die = Hold or release a die
combat-key-hold-hand = Hold the dice of the chosen hand
combat-key-use = Use { $name }
combat-key-use-on-target = Use it on the target
combat-key-hint = Hint: hold the best dice
# A tooltip's title and text, as a screen reader hears them.
combat-tip-spoken = { $title }. { $text }

## The three main buttons, which share a phone's width. A figure follows each.

combat-reroll = Reroll
combat-parry = Parry
combat-strike = Strike

## Refusals

combat-no-rerolls = No rerolls are left.
combat-no-parry = No Parry is left.
combat-die-stolen = That die is stolen.
combat-die-locked = That die is locked: it stays without being held.
combat-hold-limit = You can hold at most { $limit }.
combat-die-unfit = { $name } does not work on that die.

## The dice

combat-dice = Dice
# $about lists its face, element and the like.
combat-die =
    { $scoring ->
        [yes] Die { $number }: { $about }, scoring
       *[no] Die { $number }: { $about }
    }
combat-die-no-face = No face
combat-die-carved = Carved
combat-die-faces = Faces: { $faces }.
combat-die-charges =
    { $count ->
        [one] It has { $count } <charge>charge</charge>.
       *[other] It has { $count } <charge>charges</charge>.
    }
# This and the next three are captions, no wider than a die.
combat-die-held = Held
combat-die-wild = Wild
combat-die-marked = Marked
# It skips the next turn’s first roll.
combat-die-kept = Kept

## The line under the dice

combat-curse-rolls = The Curse rolls.
combat-skip-ahead = Any tap, click or key skips ahead.
# $name is the item being used.
combat-choose-die = { $name }: choose a die.
combat-choose-enemy = { $name }: choose an enemy.
combat-the-target = The target
# A small button. "2/4" follows it.
combat-hold = Hold
combat-hold-title = Hold the hand
combat-hold-tip = Holds the dice of the chosen <hand>hand</hand>. Click a die to hold or release it.
combat-combo = Combo
# The combo's rules follow.
combat-combo-name = { $name }:
combat-combo-note = Triggers with whatever hand you score.
combat-knack = Knack: { $name }
combat-knack-charged =
    { $count ->
        [one] Knack: { $name }, { $count } charge
       *[other] Knack: { $name }, { $count } charges
    }
combat-knack-ready = Ready to use.

## The hands on offer

combat-hands = Hands
# This and the next head narrow columns of figures.
combat-hands-deals = Deals
combat-hands-blocks = Blocks
combat-hands-on-offer = Hands on offer
combat-hand-at-level = { $name }, level { $level }
combat-hand-level-short = L{ $level }
combat-hand-figures = { $damage } damage, { $block } block
# This and the next continue the list of a hand's figures.
combat-hand-cost = costs { $hp } HP
combat-hand-lethal = kills the target
# After the struck-out name of a hand.
combat-hand-sealed = Sealed

## The tally

combat-hand = Hand
combat-no-hand = No hand
combat-chips = { $chips } chips
combat-mult = { $mult } mult
# How many terms of the sum are left out.
combat-more-terms = { $count } more…

## The odds

combat-odds = Odds
combat-odds-title =
    { $estimated ->
        [yes] Estimated damage
       *[no] Expected damage
    }
combat-odds-tip = The average of your strongest <hand>hand</hand> if you <reroll>reroll</reroll> with these holds and then hold well, beside your strongest <hand>hand</hand> now.
combat-odds-left-out =
    { $crowned ->
        [yes] <combo>Combos</combo> and the <crown>crown</crown> are not counted.
       *[no] <combo>Combos</combo> are not counted.
    }
# The next message follows it. Room is tight.
combat-odds-reroll =
    { $estimated ->
        [yes] Reroll: { $damage } estimated,
       *[no] Reroll: { $damage } average,
    }
combat-odds-now = { $damage } now
combat-odds-no-rerolls = No rerolls left: choose a hand.
# Room is tight.
combat-chances = Chances
combat-chances-title = Chances with these holds
combat-chances-note = Each assumes that your later holds go after that hand.
combat-hint = Hint
combat-hint-title = For the most damage
combat-hint-score = Score now.
combat-hint-reroll-rest = Reroll around the held dice.
combat-hint-reroll-all = Reroll everything.
combat-hint-estimate = This is an estimate.

## Health and statuses

combat-health = { $hp } of { $max } HP.
combat-health-and-block = { $hp } of { $max } HP, { $block } <block>block</block>.
combat-status = { $name } { $stacks }: { $text }
combat-affliction =
    { $turns ->
        [one] { $name }, { $turns } turn: { $text }
       *[other] { $name }, { $turns } turns: { $text }
    }
combat-turns-left =
    { $turns ->
        [one] { $turns } turn left
       *[other] { $turns } turns left
    }

## What the turn will cost. The first four share a short line: "16 incoming, you lose 5 + chance".

combat-threat-incoming = { $damage } incoming,
combat-threat-fatal = you die
combat-threat-loss = you lose { $hp }
combat-threat-chance = + chance
combat-forecast-title = This turn
combat-forecast-incoming = The attacks shown come to { $damage }.
combat-forecast-loss = With the chosen <hand>hand</hand> you lose { $hp } HP.
# $parts lists the next message, once for each cause.
combat-forecast-losses = With the chosen <hand>hand</hand> you lose { $hp } HP: { $parts }.
combat-forecast-part =
    { $harm ->
        [attack] { $hp } to attacks
        [hand] { $hp } to its <hand>hand</hand>
        [burn] { $hp } to <burn>Burn</burn>
        [price] { $hp } to what the <hand>hand</hand> costs
       *[effect] { $hp } to retaliation and other effects
    }
combat-forecast-fatal = That would kill you.
combat-forecast-chance = What hangs on chance, such as The Curse’s <hand>hand</hand>, is left out.

## Enemies

# $health is a whole sentence.
combat-target = Target { $name }: { $health }
# This and the next are small tags on an enemy.
combat-guarded = Guarded
combat-rises = It will rise again
combat-rises-spoken = It will rise again.

combat-lethal =
    { $targeted ->
        [yes] You kill it
       *[no] You can kill it
    }
combat-guarded-spoken = Guarded.
combat-lethal-spoken =
    { $targeted ->
        [yes] You kill it.
       *[no] You can kill it.
    }
combat-guarded-tip = It cannot be targeted while its guard stands.
# This and the next are drawn in capitals, beside an enemy's name.
combat-enemy-rank =
    { $rank ->
        [elite] elite
        [boss] boss
       *[common] common
    }
combat-enemy-summon = Summon
combat-enemy-trait = Trait
combat-enemy-crown = Its <crown>crown</crown> lets { $damage } more damage through this turn.

## Intents

combat-intent = Intent: { $enemy }, { $name }. { $text }
combat-intent-timing = After you score
# The damage that The Curse's hand may deal. Room is tight.
combat-intent-range = { $least }–{ $most }, mean { $mean }
# This and the next share a short line: "Hits for 12 in 2 turns".
combat-countdown-blows =
    { $hits ->
        [one] Hits for { $damage }
       *[other] { $hits } hits of { $damage }
    }
combat-countdown-turns =
    { $turns ->
        [one] in { $turns } turn
       *[other] in { $turns } turns
    }
# $blows is combat-countdown-blows.
combat-countdown =
    { $blows } in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, counting this one, then every { $limit } { $limit ->
        [one] turn
       *[other] turns
    }.
combat-countdown-delayed = It cannot be <delay>delayed</delay> again.

## The Curse's relics

combat-their-relics = Their Relics
combat-their-relics-none = None
combat-phase = Phase { $phase } of { $phases }

## How an enemy's figures are scaled

combat-scaling = Scaling
combat-scaling-hp = HP
combat-scaling-damage = Damage
combat-scaling-turn-limit = Turn limit
combat-scaling-gold = Gold
# $scaled is drawn in bold.
combat-scaling-change = { $base }, now { $scaled }

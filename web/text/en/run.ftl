## The top bar, where room is tight

run-sandbox = Sandbox
run-daily = Daily
run-cycle = Cycle { $cycle }
# Where the player is before floor 1.
run-gate = The gate
run-health = Health
run-health-text = { $hp } of { $most } HP.
# Read out after the figures.
run-health-unit = HP
run-gold = Gold
run-gold-text = { $gold } to spend in shops.
# Read out after the figure.
run-gold-unit = gold
# Names the bar's row of buttons.
run-tools = Run
run-tool-key = Key: { $key }
run-your-build = Your build
run-your-dice = Your dice
run-hand-chart = Hand chart
run-combat-log = Combat log
run-map = Map
run-menu = Menu
# The speed of animations. $speed is "1×", "2×" or "4×".
run-speed = Speed: { $speed }
run-speed-instant = Speed: Instant

## Relics, consumables and modifiers

run-relics = Relics, { $count } of { $slots }
# A tiny badge on a relic's icon.
run-relic-level = L{ $level }
# A tiny label on a relic that is ready.
run-use = Use
run-use-relic = Use { $name }
# $label is a relic's name, or "Use" and its name.
run-relic-silenced = { $label }, silenced
run-silenced = Silenced.
run-charges =
    { $count ->
        [one] { $count } charge.
       *[other] { $count } charges.
    }
run-uses-left =
    { $count ->
        [one] { $count } use left.
       *[other] { $count } uses left.
    }
run-ready = Ready to use.
run-consumables = Consumables
run-use-or-discard = Use or discard { $name }
run-empty-slot = Empty slot
run-modifiers = Keystones and modifiers
# $text describes a modifier that is no longer in force.
run-modifier-spent = Run out. { $text }

## The build

run-relic-order = Relics, from the left
run-move-relic =
    { $way ->
       *[left] Move { $name } left
        [right] Move { $name } right
    }
run-relic-slots =
    { $slots ->
        [one] { $count } of { $slots } relic slot.
       *[other] { $count } of { $slots } relic slots.
    }
run-relics-move-later = Relics can be moved between fights.
run-knack = Knack
run-boon = Boon
run-challenge = Challenge
run-played-with = Played with { $packs }.

## The menu

run-figure-floor = Floor
run-figure-cycle = <cycle>Cycle</cycle>
run-figure-relics = Relics
# Relics held, of the slots for them.
run-relics-held = { $count } of { $slots }
run-figure-damage = Total damage
run-figure-score = Score so far
run-figure-dice = Dice
run-figure-rerolls = <reroll>Rerolls</reroll>
run-figure-hold-limit = <hold_limit>Hold limit</hold_limit>
run-figure-parries = <parry>Parries</parry>
run-figure-element-chance = Elemental chance
run-resume = Resume
run-abandon = Abandon run
run-abandon-question = Abandon this run?
run-abandon-warning = It ends here, as if you had fallen on this floor. To stop for now, just close the page: every move is saved.
run-abandon-confirm = Abandon
run-old-rules = This run plays by the rules that it began with.
run-move = Move to the new rules
run-move-question = Move this run to the new rules?
# A button. A run that changes its rules is left off the leaderboards.
run-move-confirm = Move and unrank

## The combat log

reference-log = Combat log
reference-log-partial = What happened before this page was opened is not recorded.
reference-log-empty = Your next fight will be written here, blow by blow.
reference-log-turn = Turn { $turn }

## The hand chart

reference-chart = Hand chart
reference-chart-formula = A hand deals (its <chips>chips</chips> + the pips of its dice) × its <mult>mult</mult>, before bonuses.
reference-chart-mirrored = Mirror Run: each hand has the values of the opposite rank.
reference-chart-hands = Hands, lowest rank first
reference-chart-offered = In your dice
reference-chart-needs = Needs { $count } dice
# A screen reader says this and the next after a number.
reference-chart-chips = chips
reference-chart-mult = mult
# A hand level, before what it adds. Room is tight.
reference-chart-level = L{ $level }:

## Help

reference-help = Help
reference-keys = Keys
reference-gamepad = Gamepad
reference-glossary = Glossary
reference-move-focus = Move between controls
reference-scroll = Scroll
reference-d-pad = D-pad
reference-left-stick = Left stick
reference-right-stick = Right stick

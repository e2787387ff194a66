## Duels

echoes-duel-named = Duel { $name }
echoes-duel-shared = Duel a shared echo
# A title, and a button.
echoes-duel-fallen-hero = Duel the Fallen Hero
echoes-duel-choose = Choose a build that you have won with. A duel is practice: it changes no progress.
echoes-duel-no-builds = None of the echoes on this page is your own.

## What is wrong with an echo

echoes-refused = That echo was refused, and nothing has changed.
echoes-warnings = Warnings
# A field or a value from an echo’s file.
echoes-quoted = “{ $words }”

## An echo’s sheet

echoes-hp = HP
# Its HP, and the most that its crown lets it lose in a turn.
echoes-crowned-hp = { $hp }, at most { $most } a turn
echoes-skill-points = Skill Points
echoes-elemental-chance = Elemental chance
echoes-interference = Interference

## Where an echo came from

echoes-origin-copy = A copy of your Generation { $generation }
echoes-origin-won = Generation { $generation }
echoes-origin-imported = Imported
echoes-origin-found = Found on the throne

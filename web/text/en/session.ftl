## Toasts

session-achievement = Achievement: { $name }
session-deed = Deed: { $name }
session-deed-unlocks = Unlocks { $names }.
session-unlocked = Unlocked
session-difficulty = Difficulty { $level } for the { $archetype }
session-skill-points =
    { $count ->
        [one] { $count } Skill Point earned.
       *[other] { $count } Skill Points earned.
    }
session-stale = The game had moved on in another tab, so that was not done. This tab has caught up.

## When the game cannot be reached

session-not-answering = Bonecrown is not answering.
session-outage = Bonecrown is not answering. Start the program again, and this page will carry on from your last saved move.

## The title screen

title-tagline = Roll the bones. Take the throne. Become the next hero’s curse.
# $name is the echo that the next run must defeat.
title-on-throne = On the throne: { $name }
title-new-run = New run
title-runs =
    { $count ->
        [one] { $count } run
       *[other] { $count } runs
    }
title-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# This and the next follow "3 runs · 1 win" on one line.
title-deepest-cycle = deepest Cycle { $cycle }
title-points-to-spend =
    { $count ->
        [one] { $count } Skill Point to spend
       *[other] { $count } Skill Points to spend
    }
title-icon-credit = Icons by game-icons.net contributors, CC BY 3.0

## Choosing a hero

title-who-descends = Who descends?
title-archetypes = Archetypes
title-choose-hero = Choose a hero
title-signature-relic = Signature relic
title-knack = Knack
title-name = Name
title-seed = Seed
# Shown in the empty field for the seed.
title-seed-random = Random
# The button that begins a run. It shares a phone's width with three others.
title-descend = Descend
title-challenges = Challenges
title-challenge-terms = Each has a fixed start and its own rules. It is unranked, pays no Skill Points, and leaves your echo on its throne. Pick one to begin it.
title-challenge-won = Won

## The daily run

title-daily = Daily run
title-daily-hero-and-time = { $archetype } · { $time } left
title-daily-unplayed = Not played yet
title-daily-heading = The daily run
title-daily-day = Day (UTC)
title-daily-time-left = Time left
title-daily-best = Your best
title-daily-result =
    { $tries ->
        [one] { $score } in { $tries } try
       *[other] { $score } in { $tries } tries
    }
title-daily-no-result = None yet
title-daily-hero = You are { $archetype }
title-daily-skills-heading = Today’s skills, in place of yours
title-daily-skills = Skills
title-daily-terms = Everyone has the same seed, hero and echo. Play as often as you like: your best score counts. It pays no Skill Points, and leaves your own echo on its throne.
title-daily-try-again = Try again
# A button that opens the day's leaderboard.
title-daily-board = Today’s board

## The sandbox

# A button, where room is tight.
title-sandbox = Sandbox
title-sandbox-heading = Sandbox: { $archetype }
title-sandbox-terms = A run for trying things out. It is not recorded, and changes no progress.
title-sandbox-relics = Relics. Add one again to temper it
title-sandbox-first-fight = The first fight
title-sandbox-choice =
    { $kind ->
       *[relic] The relic to add
        [enemy] The enemy to add
    }
title-sandbox-add =
    { $kind ->
       *[relic] Add relic
        [enemy] Add enemy
    }
title-sandbox-take-out = Take out { $name }
title-sandbox-dice = Dice, from the left
title-sandbox-faces = Faces of die { $die }
title-sandbox-material = Material of die { $die }
# A die of no special material.
title-sandbox-plain = Plain
title-sandbox-take-out-die = Take out die { $die }
title-sandbox-change-die = Change a die
title-sandbox-wrong-faces = Die { $die } needs six faces, each from 1 to 6.
title-sandbox-begin = Begin

### The web pages of a public board. $day is a date like 2026-12-25.

## Every page

site-pages = Pages
site-rankings = Rankings
site-echoes = Echoes
site-languages = Languages
site-how-to-join = Every run here was re-played by the board. To join, give the game the address of the rankings.
site-font-licence = Font licence
site-nothing = Nothing to show
site-not-found = There is no such page or entry.
site-try-later = The board cannot answer just now. Try again in a moment.
site-wrong-address = Something in this address is wrong.

## Lists

site-lists = Lists
site-overall = Overall
site-daily = Daily
site-daily-run = Daily run of { $day }
site-difficulty = Difficulty
site-order = Order
site-by-score = By score
site-by-depth = By depth
site-day-before = Day before
site-day-after = Day after
site-rulesets = Rulesets
site-ruleset =
    { $current ->
        [yes] { $name } (current)
       *[no] { $name }
    }
site-ruleset-closed = Rules { $rules } (closed)
site-paging = Paging
site-previous = Previous
site-next = Next
site-page = Page { GROUPED($page) } of { GROUPED($pages) }
site-no-runs = No run stands here yet.
site-players = Players: { GROUPED($count) }
site-to-echoes = Winners' echoes under these rules

## A run

site-rank = Rank
site-player = Player
site-archetype = Archetype
site-score = Score
site-depth = Depth
site-depth-reached =
    { $cycle ->
        [0] Floor { $floor }
       *[other] Cycle { $cycle }, floor { $floor }
    }
site-cycles = Cycles cleared
site-damage = Damage
site-best-hand = Best hand
site-difficulty-level = Difficulty { $level }
site-replay-hidden = The replay is hidden until this day has closed.
site-download-replay = Download the replay
site-modifiers = Modifier stack
site-no-modifiers = This run took no Cycle modifier.
site-modifier =
    { $times ->
        [1] { $name }
       *[other] { $name } ×{ $times }
    }
site-modifier-over = { $modifier } (over)
site-build = Build
site-dice = Dice
site-no-material = No material.
site-submitted = Submitted on { $day } · Entry { $id }

## Echoes

site-echoes-title = Winners' echoes
site-echoes-note = Import one in the game's Hall of Echoes, and it is the last boss of your next run.
site-no-echoes = Nobody has broken The Curse yet.
site-to-rankings = Rankings under these rules
site-echo-name = { $player }'s Echo
site-echo-figures = { $dice } dice · score { GROUPED($score) }
site-share-code = Share code
site-download-echo = Download the echo

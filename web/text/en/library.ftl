## The tabs, and the buttons that open them

library-title = Library
library-page =
    { $page ->
        [skills] Skill tree
        [codex] Codex
        [achievements] Achievements
        [history] History
        [hall] Hall of Echoes
        [leaderboard] Leaderboard
       *[wardrobe] Wardrobe
    }
# Buttons, three to a row on a phone.
library-link =
    { $page ->
        [skills] Skills
        [codex] Codex
        [hall] Hall of Echoes
        [achievements] Achievements
        [history] History
        [leaderboard] Leaderboard
       *[wardrobe] Wardrobe
    }
library-settings = Settings
library-help = Help

## Achievements

library-achievement-group =
    { $group ->
        [dungeon] The Dungeon
        [curse] The Curse
       *[endless] Endless Mode
    }
library-achievement-points =
    { $count ->
        [one] { $count } Skill Point
       *[other] { $count } Skill Points
    }
library-achievement-unlocks = Unlocks “{ $cosmetic }”
library-earned-so-far = Earned so far
library-achievements-earned = Achievements earned
library-earned-on = Earned { $date }

## History

library-no-run-matches = No run matches
library-try-difficulty = Try another difficulty.
library-history-empty = Nothing is written yet
library-history-empty-text = Every run that ends is kept here, with its build, its route and what ended it.
library-past-runs = Past runs
library-run-number = Run { $number }
library-run-points = { $points } points
library-run-relics =
    { $count ->
        [one] { $count } relic
       *[other] { $count } relics
    }
library-past-run = A past run
library-save-replay = Save replay

## The leaderboard

# Leaderboards.
library-boards = Boards
# Three tabs in one row on a phone.
library-board =
    { $board ->
        [own] Your runs
        [public] Public board
       *[winners] Winners’ echoes
    }
library-sort-by = Sort by
library-order =
    { $order ->
        [score] Score
        [depth] Depth
        [damage] Total damage
        [best_hand] Highest hand
       *[newest] Newest
    }
library-archetype = Archetype
library-all-archetypes = All
library-player = Player
library-any-player = Anyone
library-try-filters = Try another name, archetype or difficulty.
library-board-empty = No one has gone deeper yet
library-board-empty-text = Beat The Curse and continue into Cycle 1. Every Endless run is ranked here.
library-difficulty = Difficulty
library-date = Date
library-total-damage = Total damage
library-highest-hand = Highest hand
library-modifiers = Modifiers

## The wardrobe

# A board is what the dice are rolled on; a title follows the player’s name.
library-rack =
    { $kind ->
        [dice] Dice
        [board] Boards
       *[title] Titles
    }
# The look that every player has from the start.
library-plain-look =
    { $kind ->
        [dice] Bone
        [board] Crimson Felt
       *[title] No title
    }
library-preview = Preview
# Beside the dice, board or title that is in use.
library-worn = Worn

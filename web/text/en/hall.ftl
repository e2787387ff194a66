## The throne

hall-on-throne = On the throne
hall-past-echo = A past echo
hall-duel = Duel
hall-export = Export
hall-restore = Put back on the throne
hall-who-reigns = Who reigns
hall-lineage = Those who held the throne
hall-import-echo = Import an echo
hall-no-match = No win matches
hall-empty = No one has taken the throne
hall-empty-text = Beat The Curse, and your build takes its place. Every generation is kept here.

## Those who held it

hall-generations = Generations
hall-difficulty = Difficulty { $level }.
hall-beat = Beat { $name }.
hall-beaten-by = Beaten by { $name }.
# How often this echo, as The Curse, beat the player.
hall-runs-ended =
    { $count ->
        [one] Ended { $count } run.
       *[other] Ended { $count } runs.
    }
hall-reigning = Holds the throne.

## Export

hall-export-title = Export { $name }
hall-copy-outcome =
    { $outcome ->
        [copied] The share code is copied.
        [refused] The browser would not copy it. It is selected, for you to copy.
       *[untried] Anyone can duel it, or put it on their throne.
    }
hall-share-code = Share code
hall-copy-code = Copy code
hall-save-file = Save file

## Import

hall-import-title = A shared echo
hall-paste-code = Paste a share code
hall-choose-file = Or choose a file
hall-import-problem =
    { $problem ->
        [too_large] That is over 1 MiB, which is too large to be an echo.
       *[unreadable] That file could not be read.
    }
hall-import-note = Importing puts it on the throne. The echo that it replaces is kept here.
hall-import = Import
hall-show = Show

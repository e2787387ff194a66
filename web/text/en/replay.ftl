## Opening a replay

replay-open-file = Watch a replay file
replay-too-large = That is over 8 MiB, which is too large to be a replay.
replay-unreadable = That file could not be read.
replay-watch = Watch
replay-title = Replay
replay-damaged = This replay cannot be drawn
replay-damaged-text = Its file is damaged.
replay-unplayable = This replay cannot be stepped
replay-unchecked = Its summary is shown as the file has it, unchecked.
replay-recorded-run = The recorded run

## The bar under a replay

replay-controls = Replay controls
replay-daily = Daily replay
replay-your-run = Your run
replay-end = The end
replay-watch-again = Watch again
replay-pause = Pause
replay-play = Play
replay-step-back = Step back
replay-step-forward = Step forward
replay-go-to-start = Go to the start
replay-go-to-end = Go to the end
replay-previous-floor = Previous floor
replay-next-floor = Next floor
replay-jump = Jump to a floor
replay-hand-chart = Hand chart
replay-log = Combat log
replay-save = Save as a file
replay-leave = Leave
# The other speeds are such as “2×”.
replay-speed =
    { $speed ->
        [Instant] Speed: Instant
       *[other] Speed: { $speed }
    }
replay-key = Key: { $key }
replay-timeline = Timeline
# Where a run is before its first floor.
replay-gate = The gate
# Room is tight.
replay-step-count = { $step } of { $steps }
replay-position = { $place }, step { $step } of { $steps }

## Choosing a floor

replay-part = Part of the run
replay-first-descent = The first descent
replay-floor = Floor { $floor }: { $room }
replay-no-floors = This run ended at the gate.
replay-start = The start

## The recorded player’s next move, on one line

replay-holds = Holds { $faces }, and rerolls
replay-holds-nothing = Rerolls, holding nothing
replay-strikes = Strikes { $enemy } with { $hand }
replay-parries = Parries { $enemy } with { $hand }
replay-uses = Uses { $name }
replay-discards = Discards { $name }
# A kind of room, or a boss.
replay-enters = Goes on to: { $name }
replay-takes-boon = Takes the boon { $name }
replay-takes = Takes { $name }
replay-takes-instead = Takes { $name }, giving up { $lost }
replay-turns-die = Turns die { $die } to { $material }
# $from and $to are the pips on a face.
replay-carves = Carves a { $from } of die { $die } to { $to }
replay-sells = Sells { $name }
replay-moves-relic = Moves { $name } to slot { $slot }
replay-buys = Spends { $price } gold on { $name }
replay-buys-instead = Spends { $price } gold on { $name }, giving up { $lost }
replay-buys-carving = Spends { $price } gold on a carving of { $value }s
replay-buys-level = Spends { $price } gold on a level for { $name }
replay-buys-healing = Spends { $price } gold on healing
replay-buys-tempering = Spends { $price } gold on a tempering
replay-buys-tempering-of = Spends { $price } gold on a tempering, on { $name }
replay-tempers = Tempers { $name }
replay-chooses = Chooses: { $option }
# $name is a modifier.
replay-goes-deeper = Goes deeper with { $name }
replay-skips-relics = Takes gold instead of a relic
replay-takes-consumable = Takes the consumable
replay-restocks = Has the shop restock
replay-rests = Rests
replay-drills = Drills, to regain a Parry
replay-carves-at-rest = Carves by the fire
replay-moves-on = Moves on
replay-continues = Continues into Endless Mode
replay-claims-victory = Claims the victory
replay-ends-run = Ends the run, and claims the score
replay-abandons = Abandons the run

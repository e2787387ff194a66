## How a run ended

report-victory = Victory
report-defeat = Defeat
report-retired = Score Claimed
report-abandoned = Run Abandoned
report-cycle-ends = The Cycle Ends
report-duel-won = Duel Won
report-duel-lost = Duel Lost
report-sandbox-over = Sandbox Over

## Figures, and what each counts

report-total-damage = Total Damage
report-cycle-damage = Damage Dealt This Cycle
report-all-cycles-damage = Total Damage (All Cycles)
report-damage-tip = HP really taken from enemies. Overkill and <summon>summoned</summon> enemies do not count.
report-highest-hand = Highest Hand
report-highest-hand-tip = The most damage that one <hand>hand</hand> scored, overkill included.
report-enemies = Enemies Defeated
report-enemies-tip =
    { $span ->
        [cycle] Slain in this <cycle>Cycle</cycle>.
       *[run] Slain in this run.
    }
report-combos = Combos Triggered
report-combos-tip =
    { $span ->
        [cycle] How often the elements on your dice made a <combo>combo</combo> in this <cycle>Cycle</cycle>.
       *[run] How often the elements on your dice made a <combo>combo</combo> in this run.
    }

## The score

# Each number is points.
report-score-breakdown = { $cycles } for <cycle>Cycles</cycle> cleared, { $floors } for floors and { $damage } for damage.
report-score-cycles =
    { $count ->
        [one] { $count } Cycle cleared × { $each }
       *[other] { $count } Cycles cleared × { $each }
    }
report-score-floors = Floor { $floor } × { $each }
report-score-damage = { $damage } damage ÷ { $divisor }
report-total-score = Total score
report-total = Total
report-score = Score

## The run

report-daily = Daily run of { $date }
report-difficulty = Difficulty { $level }
report-challenge = Challenge: { $name }
# A label before the seed itself.
report-seed = Seed
report-packs = With { $packs }.
report-practice =
    { $practice ->
        [duel] A duel is practice: it changes no progress.
       *[sandbox] A sandbox is practice: it changes no progress.
    }
report-build = { $archetype }’s build
report-points-spent =
    { $count ->
        [one] { $count } Skill Point spent.
       *[other] { $count } Skill Points spent.
    }
report-earned = Earned
report-daily-unpaid = A daily run pays no Skill Points.
report-challenge-unpaid = A challenge pays no Skill Points.
# What is in the tag is drawn in bold.
report-points-earned =
    { $count ->
        [one] <skill_points>{ $count } Skill Point</skill_points> for floors and bosses
       *[other] <skill_points>{ $count } Skill Points</skill_points> for floors and bosses
    }
# Read out before the faces of The Curse’s last hand.
report-last-dice = Its dice:

## What each part of the build added

report-contributions = What each part of the build added
report-added-damage = { $damage } damage
report-added-block = { $block } block
report-acted =
    { $count ->
        [one] acted { $count } time
       *[other] acted { $count } times
    }
# After the name of a relic.
report-given-up = given up
report-worth-note = Damage is how much less your hands would have been worth without it.
report-unlisted = Relics that only change a rule, or never acted, have no figure: { $relics }.

## The chart

report-chart = HP and damage by floor
report-chart-hp = HP
report-chart-damage = Damage
# Room is tight.
report-chart-log = log scale
report-chart-floor = Floor
report-chart-reading = { $place } · { $room } · { $hp } of { $max } HP · { $damage } damage
# For several floors in one column. $first and $last are such as “Cycle 2, floor 5”.
report-chart-span = { $first } to { $last } · as low as { $hp } of { $max } HP · up to { $damage } damage

## The route

report-route = Route
report-route-cycle = Cycle
report-standard-run = Standard run
report-cycle = Cycle { $cycle }
report-room =
    { $room ->
        [elite] Elite
        [event] Event
        [shop] Shop
        [rest] Rest
        [treasure] Treasure
        [boss] Boss
        [curse] Curse
       *[fight] Fight
    }
report-route-stop =
    { $room ->
        [elite] { $place }: elite
        [event] { $place }: event
        [shop] { $place }: shop
        [rest] { $place }: rest
        [treasure] { $place }: treasure
        [boss] { $place }: boss
        [curse] { $place }: curse
       *[fight] { $place }: fight
    }
# What the hero had on leaving a floor, and did on it.
report-route-tip =
    Left with { $hp } of { $max } HP and { $gold } gold.
    Dealt { $damage } damage.

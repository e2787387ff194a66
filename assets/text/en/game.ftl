## Cards

card-unknown = Not in these rules.
card-hand = (<chips>{ $chips } chips</chips> + <pips>pips</pips>) × { $mult }.
card-chance = { PERCENT($chance) }: { $effects }
cosmetic-for-cycle = Clear Cycle { $cycle }.
cosmetic-for-achievement = Earn { $achievement }.
ruleset-shipped = Ruleset { $number }
ruleset-modded = Modded rules
goal-win =
    { $level ->
        [0] Win as the { $archetype }
       *[other] Win as the { $archetype } at difficulty { $level }
    }
goal-rule = It adds { $rule }. { $effects }

## Hand levels. $bonus is such as "+3 chips and +0.1 mult".

level-each = Each level adds { $bonus }.
level-next = { $bonus } for { $hands }.
level-cap = You have { $used } of { $cap } <hand_level>levels</hand_level>.

## The Curse

curse-nameplate = The Curse — { $name }
curse-recap = { $archetype } — { $relics } { $relics ->
        [one] relic
       *[other] relics
    } — { $keystones } { $keystones ->
        [one] <keystone>keystone</keystone>
       *[other] <keystone>keystones</keystone>
    } — { $dice } { $dice ->
        [one] die
       *[other] dice
    }
curse-succession = The build that you won with is now The Curse. It is the last boss of your next run, on floor { $floor }.

## The relics that do not work for The Curse. $reason is one of the first two.

curse-asleep-useless = of use only to a living hero
curse-asleep-crowded-out = past The Curse’s limit of { $limit } { $limit ->
        [one] relic
       *[other] relics
    }
curse-asleep-relic = Asleep: it is { $reason }.
curse-asleep-count =
    { $count ->
        [one] { $count } relic is { $reason }
       *[other] { $count } relics are { $reason }
    }
curse-asleep = Asleep: { $relics }.
curse-asleep-both = Asleep: { $first }, and { $second }.

## Whose build The Curse has

curse-of-sandbox = A sandbox: nothing is at stake.
curse-of-duel = A practice duel: nothing is at stake.
curse-of-daily-run = Everyone meets this build in this daily run.
curse-of-challenge = Everyone meets this build in this challenge.
curse-of-replay = This build held the throne when the run began.
curse-of-earlier-win = This is a build that you once won with: Generation { $generation }.
curse-of-last-win = This is the build that you last won with.
curse-of-stranger = This build came from another dungeon.
curse-of-win-before = This is the build of your last win before this run.
curse-of-cycle =
    { $cycle ->
        [0] This is you, as you took the throne.
       *[other] This is you, as you ended Cycle { $cycle }.
    }
curse-of-nobody = Someone held the throne before you.

## The cutscenes before and after The Curse

caption-once-a-hero = Once a hero, like you.
caption-never-forgets = The curse does not forget.
caption-broken = The curse is broken… for now.
caption-day-won = The day is yours.
caption-cycle-begins = The cycle begins.
caption-new-guardian = But the throne demands a new guardian.
caption-deeds-written = Your deeds are written into the dungeon.
caption-name-known = The next hero will know your name.

## The prompt to go on into Endless Mode

prompt-heading = THE DUNGEON DOES NOT END.
prompt-first-line = You have shattered the Arch Demon. The Cycle begins again.
prompt-second-line = Further in, the darkness grows. Rewards grow with it.
prompt-continue = CONTINUE INTO CYCLE 1
prompt-claim = CLAIM VICTORY
prompt-tooltip = Endless Mode awards no additional Skill Points. Score is tracked on a separate leaderboard.

## How a run ended. Saves hold these in English, so the English must not change.

epitaph-victory = Broke The Curse and took the throne.
epitaph-challenge-won = Won the challenge { $challenge }.
epitaph-retired = Ended the run after Cycle { $cycle }.
epitaph-sandbox-won = Broke The Curse in a sandbox.
epitaph-duel-won = Won a practice duel.
epitaph-abandoned = Abandoned { $place }.
epitaph-interrupted = Interrupted { $place }.
epitaph-slain = Slain by { $enemy } { $place }.
epitaph-fell = Fell { $place }.
epitaph-curse = The Curse ({ $name })
epitaph-on-floor = on floor { $floor }
epitaph-in-cycle = on floor { $floor } of Cycle { $cycle }
epitaph-in-duel = in a practice duel
epitaph-in-sandbox = on floor { $floor } of a sandbox

## What took the player's last HP. "Its" is The Curse's.

blow-unknown = A blow took your last { $lost } HP.
blow-effect = An effect took your last { $lost } HP.
blow-named = { $name } took your last { $lost } HP.
blow-trait = { $enemy }’s trait took your last { $lost } HP.
blow-combo = Its { $combo } combo took your last { $lost } HP.
blow-hand = Its { $hand }, for { $damage } damage, took your last { $lost } HP.

## Notices. $cause is the system's own report, which may be in English.

notice-throne-delay = The run that is on keeps its own Curse. A new echo applies from the next run{ $may_crown ->
        [yes] , unless you win this one and take the throne.
       *[no] { "." }
    }
notice-newer-rules = The rules have changed since this run began. It will finish under its own rules, and your next run will have the new ones.
notice-move-warning = A run that is moved to the new rules is not ranked, and its replay cannot be watched. Whatever the new rules lack is dropped. This cannot be undone.
notice-lost-rules = This run began under rules that this game does not have. If you play on, it is moved to the present rules and is not ranked. To finish it under its own, start the game with those.
notice-content-lacking = These rules lack { $names }, so the run goes on without.
notice-pack-off = The pack `{ $pack }` has been switched off. { $cause }
notice-echo-unwritten = Your echo is safe in the profile, but echo_save.json could not be written: { $cause }.
notice-route-unreadable = The route of this run cannot be shown: { $cause }.

## After a damaged save

recovery-damaged = Your save was damaged ({ $cause }), and has been moved to { $path }.
recovery-missing = Your save, { $path }, was missing.
recovery-from-backup = The last automatic backup has taken its place. While the game runs, that is kept within a few seconds of your last move.
recovery-afresh = There was no sound backup, so this is a new profile. If you have exported yours, import it in the settings or with `bonecrown profile import`.

## Reports on the command line

cli-max-hp = Max HP
cli-dice = Dice
cli-reroll-budget = Reroll budget
cli-warning = Warning: { $warning }
cli-hp = HP
cli-damage = Damage
cli-turn-limit = Turn limit
cli-gold = Gold
cli-floor = Floor
cli-base = Base
cli-scaled = Act { $act }, Cycle { $cycle }
cli-estimate = So many of these dice differ that the chances are a seeded estimate.

## After a run

endings-new-run = New run
endings-hall = Hall of Echoes
endings-skill-tree = Skill tree
endings-leaderboard = Leaderboard
# A button that leads to the title screen.
endings-to-title = Title

## The choice between a victory and Endless Mode

# $enemyHp is a percentage, and $damage has its sign.
endings-risk = Go on with { $hp } of { $most } HP. Enemies have { $enemyHp } HP and { $damage } damage.
endings-prize =
    { $points ->
        [one] End the run as a win. You keep { $points } <skill_points>Skill Point</skill_points> either way.
       *[other] End the run as a win. You keep { $points } <skill_points>Skill Points</skill_points> either way.
    }
endings-prize-daily = End the run as a win, with the score that it has now.

## Between Cycles

endings-endless-mode = ENDLESS MODE
endings-endless-terms = Each Cycle adds a modifier to the stack. The run can be ended after any Cycle.
endings-cycle-complete = CYCLE { $cycle } COMPLETE
endings-unlocks = Unlocks
# $name is a look for the dice or the board, or a title for the player.
endings-unlocked =
    { $kind ->
       *[dice] Unlocked: { $name } dice
        [board] Unlocked: { $name } board
        [title] Unlocked: { $name } title
    }
endings-modifier-selection = CYCLE { $cycle } MODIFIER SELECTION
endings-choose-modifier = Choose one modifier for the next Cycle:
endings-modifiers = Modifiers on offer
endings-times-taken = Taken ×{ $times }
# $reward is a whole sentence.
endings-reward = Whichever you take: { $reward }
endings-carry-on = You carry on as you are
endings-next-cycle = The next Cycle
endings-continue-to-cycle = CONTINUE TO CYCLE { $cycle }
endings-end-run = END RUN — CLAIM SCORE
endings-end-question = End the run?
endings-end-warning = It goes on the leaderboard with { $score } points, and cannot be taken up again.
endings-claim-score = Claim score
endings-score-if-stopping = Score if you stop
endings-score-if-falling = If you fall on floor { $floor }

## What the next Cycle does to the dungeon. Each "-text" explains the figure of that name.

endings-enemy-hp = Enemy HP
endings-enemy-hp-text = Of what enemies have in the standard run, before <modifier>modifiers</modifier>.
endings-enemy-damage = Enemy damage
endings-enemy-damage-text = Added to each hit, before <modifier>modifiers</modifier>.
endings-turn-limits = Turn limits
endings-turn-limits-text = The turns from one of an enemy’s attacks to the next.
endings-turn-limits-unchanged = unchanged
endings-turn-limits-drop = −{ $drop }, at least { $least }
# Enemies that have come up from a deeper act.
endings-climbers = Climbers
endings-climbers-text = Of the fights in Acts 1 and 2, those against a later act’s enemies.
endings-gold = Gold
endings-gold-text = Of what rewards pay in the standard run.
endings-rarities = Common : Uncommon : Rare relics
endings-rarities-text = How likely a relic on offer is to be of each rarity.
endings-newer-interference = Newer interference
endings-from-act = { $name }, from Act { $act }

## Lost relics

endings-relics-lost = You lose { $names }.
endings-relics-taken =
    { $count ->
        [one] { $modifier } took { $count } relic
       *[other] { $modifier } took { $count } relics
    }
endings-go-on = Go on

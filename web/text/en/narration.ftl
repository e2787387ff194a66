## What the combat log shows and a screen reader says. Where $hero is "no", $who names the enemy.

narration-region = Narration
narration-unknown-enemy = an enemy
# One of several enemies that share a name.
narration-namesake = { $name } { $number }

## Dice. $faces lists narration-face, and $dice is narration-positions.

narration-face =
    { $element ->
        [fire] { $face } <fire>fire</fire>
        [ice] { $face } <ice>ice</ice>
        [lightning] { $face } <lightning>lightning</lightning>
        [wind] { $face } <wind>wind</wind>
       *[none] { $face }
    }
narration-no-face = none
narration-positions =
    { $count ->
        [one] die { $numbers }
       *[other] dice { $numbers }
    }
narration-rolled =
    { $hero ->
        [yes] You roll { $faces }.
       *[no] { $who } rolls { $faces }.
    }
narration-rerolled =
    { $hero ->
        [yes]
            { $count ->
                [one] You <reroll>reroll</reroll> { $count } die: now { $faces }.
               *[other] You <reroll>reroll</reroll> { $count } dice: now { $faces }.
            }
       *[no]
            { $count ->
                [one] { $who } <reroll>rerolls</reroll> { $count } die: now { $faces }.
               *[other] { $who } <reroll>rerolls</reroll> { $count } dice: now { $faces }.
            }
    }
narration-held =
    { $hero ->
        [yes] You hold { $dice }.
       *[no] { $who } holds { $dice }.
    }
narration-held-nothing =
    { $hero ->
        [yes] You hold nothing.
       *[no] { $who } holds nothing.
    }
narration-dice-changed = Your dice are now { $faces }.
narration-rerolls =
    { $count ->
        [one] You have { $count } <reroll>reroll</reroll>.
       *[other] You have { $count } <reroll>rerolls</reroll>.
    }

## A fight

narration-turn = Turn { $turn }.
narration-scored =
    { $hero ->
        [yes] You score { $hand } against { $target } for { $damage } damage.
       *[no] { $who } scores { $hand } against you for { $damage } damage.
    }
narration-parried =
    { $hero ->
        [yes] You score { $hand } as a <parry>Parry</parry> against { $target } for { $damage } damage.
       *[no] { $who } scores { $hand } as a <parry>Parry</parry> against you for { $damage } damage.
    }
narration-combo =
    { $hero ->
        [yes] You trigger the <combo>combo</combo> { $name }.
       *[no] { $who } triggers the <combo>combo</combo> { $name }.
    }
narration-triggered = { $name } takes effect.
narration-enemy-acted =
    { $attack ->
        [yes] { $enemy } attacks with { $name }.
       *[no] { $enemy } uses { $name }.
    }
narration-block-gained =
    { $hero ->
        [yes] You gain { $block } <block>block</block>.
       *[no] { $who } gains { $block } <block>block</block>.
    }
narration-status =
    { $hero ->
        [yes] You now have { $stacks } { $status }.
       *[no] { $who } now has { $stacks } { $status }.
    }
narration-status-ended =
    { $hero ->
        [yes] You now have no { $status }.
       *[no] { $who } now has no { $status }.
    }
narration-delayed = { $enemy } is <delay>delayed</delay> by a turn.
narration-hastened = { $enemy } will attack sooner.
narration-interfered =
    { $hero ->
        [yes] You inflict { $name }.
       *[no] { $who } inflicts { $name }.
    }
narration-interfered-with-dice =
    { $hero ->
        [yes] You inflict { $name } on { $dice }.
       *[no] { $who } inflicts { $name } on { $dice }.
    }
narration-resisted = You resist { $name }.
narration-cleansed = You are cleansed.
narration-summoned = { $enemy } is <summon>summoned</summon>.
narration-died =
    { $hero ->
        [yes] You fall.
       *[no] { $who } falls.
    }
narration-crown-stopped = The <crown>crown</crown> stops { $damage } damage.
narration-curse-rises = The Curse rises again.
narration-won =
    { $turns ->
        [one] You win the fight in { $turns } turn.
       *[other] You win the fight in { $turns } turns.
    }

## Health. $hp is what is left.

narration-blocked-all =
    { $hero ->
        [yes] You <block>block</block> all { $blocked }.
       *[no] { $who } <block>blocks</block> all { $blocked }.
    }
narration-damaged =
    { $hero ->
        [yes]
            { $harm ->
                [price] You pay { $lost } HP, leaving { $hp }.
                [burn] You lose { $lost } HP to <burn>Burn</burn>, leaving { $hp }.
               *[other] You lose { $lost } HP, leaving { $hp }.
            }
       *[no]
            { $harm ->
                [price] { $who } pays { $lost } HP, leaving { $hp }.
                [burn] { $who } loses { $lost } HP to <burn>Burn</burn>, leaving { $hp }.
               *[other] { $who } loses { $lost } HP, leaving { $hp }.
            }
    }
narration-damaged-through-block =
    { $hero ->
        [yes]
            { $harm ->
                [price] You pay { $lost } HP after blocking { $blocked }, leaving { $hp }.
                [burn] You lose { $lost } HP to <burn>Burn</burn> after blocking { $blocked }, leaving { $hp }.
               *[other] You lose { $lost } HP after blocking { $blocked }, leaving { $hp }.
            }
       *[no]
            { $harm ->
                [price] { $who } pays { $lost } HP after blocking { $blocked }, leaving { $hp }.
                [burn] { $who } loses { $lost } HP to <burn>Burn</burn> after blocking { $blocked }, leaving { $hp }.
               *[other] { $who } loses { $lost } HP after blocking { $blocked }, leaving { $hp }.
            }
    }
narration-healed =
    { $hero ->
        [yes] You heal { $amount } HP, to { $hp }.
       *[no] { $who } heals { $amount } HP, to { $hp }.
    }
narration-max-hp = Your max HP is now { $max }.

## Belongings

narration-gold-gained = You gain { $amount } gold, and have { $gold }.
narration-gold-lost = You part with { $amount } gold, and have { $gold }.
narration-parries =
    { $count ->
        [one] You have { $count } <parry>Parry</parry>.
       *[other] You have { $count } <parry>Parries</parry>.
    }
narration-gained = You gain { $name }.
narration-lost = You lose { $name }.
narration-used = You use { $name }.
narration-tempered = { $name } is <temper>tempered</temper> to level { $level }.
narration-moved = { $name } moves to slot { $slot }.
narration-level-gained =
    { $family ->
        [pairs] Your Pairs hands reach level { $level }.
        [set] Your <set>Set</set> hands reach level { $level }.
        [house] Your <house>House</house> hands reach level { $level }.
        [straight] Your <straight>Straight</straight> hands reach level { $level }.
       *[high_die] Your High die hands reach level { $level }.
    }
narration-carved = You <carve>carve</carve> a face of die { $die } to { $value }.
narration-material-gained = Your die { $die } turns to { $name }.
narration-material-lost = Your die { $die } is no longer { $name }.
narration-restocked = The shop puts out new goods.
narration-boon-taken = You take the <boon>boon</boon> { $name }.
narration-modifier-taken = You take the <modifier>modifier</modifier> { $name }.

## A hand's sum: "(5 chips + 12 Pips) × 2 mult = 34."

narration-sum-chips = <chips>{ $chips } chips</chips>
narration-sum-mult = <mult>{ $mult } mult</mult>
# An amount, and the name of what gave it.
narration-sum-term = { $amount } { $source }
narration-sum-capped = { $sum }, at most { $amount } ({ $source })
narration-sum = { $sum } = { $worth }.
narration-sum-crown = The <crown>crown</crown> lets { $damage } through.
narration-sum-parry = A <parry>Parry</parry> deals <factor>×{ $factor }</factor> of that.
narration-sum-pierces = It pierces <block>block</block>.
narration-sum-block = <block>Block</block>: { $sum }.

## How things stand

# Also the title of the browser's tab.
narration-screen =
    { $screen ->
        [map] Map
        [combat] Fight
        [reward] Reward
        [shop] Shop
        [rest] Rest site
        [event] Event
        [endless_prompt] The throne is yours
        [modifier_choice] Modifier selection
        [cycle_complete] Cycle complete
        [run_over] The run is over
       *[title] Title
    }
narration-screen-boon = Choose a boon
narration-arrival = { $screen }.
narration-whereabouts =
    { $floor ->
        [0] { $act }, the gate.
       *[other] { $act }, floor { $floor }.
    }
narration-health = You have { $hp } of { $max } HP.
narration-dice = Your dice are { $faces }.
# $deeds are whole sentences.
narration-threat =
    { $block ->
        [0] { $enemy }, { $hp } HP: { $deeds }
       *[other] { $enemy }, { $hp } HP, { $block } block: { $deeds }
    }
# $turns is at least 2.
narration-attacks-later = Attacks in { $turns } turns.
# $names lists interference.
narration-afflicted = You are under { $names }.
narration-best-hand = Best hand: { $hand }, { $damage } damage.
narration-rerolls-left =
    { $count ->
        [one] { $count } reroll left.
       *[other] { $count } rerolls left.
    }

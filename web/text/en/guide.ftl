guide-label =
    { $kind ->
        [lesson] Lesson: { $title }
       *[tip] Tip: { $title }
    }
# This and the next share a line with the note’s title.
guide-skip = Skip lesson
guide-dismiss = Got it

## The lesson of the first fight

guide-hold = Hold dice
guide-hold-text =
    { $matches ->
        [yes] Matching faces and runs make <hand>hands</hand>. The best so far is { $hand }. Pick the dice worth keeping, up to { $limit }.
       *[no] Matching faces and runs make <hand>hands</hand>. Nothing matches yet. Pick the dice worth keeping, up to { $limit }.
    }
guide-odds = Read the odds
guide-odds-text = Each percentage is your chance of making that <hand>hand</hand> this turn, if you <reroll>reroll</reroll> around the dice that you hold. Hold others, and they change.
guide-reroll = Reroll
guide-reroll-text =
    { $count ->
        [one] Hold all that you want to keep, then roll the rest again. You have { $count } <reroll>reroll</reroll> this turn.
       *[other] Hold all that you want to keep, then roll the rest again. You have { $count } <reroll>rerolls</reroll> this turn.
    }
guide-hand = Pick a hand
# $sum is the product below, with any bonuses after it.
guide-hand-text = Each turn you play one <hand>hand</hand>. { $hand } has { $sum }, and deals { $damage }: damage is rounded down.
guide-hand-product = <chips>{ $chips } chips</chips> × <mult>{ $mult } mult</mult>
guide-hand-task = Pick one from the list.
guide-spare = Spare dice block
guide-spare-text = Dice left out of the <hand>hand</hand> become <block>block</block>, which stops damage this turn.
guide-spare-example = { $hand } gives { $block }.
guide-spare-examples = { $hand } gives { $block }, and the weaker { $weaker } gives { $more }.
guide-intent = Read the enemy
# $deeds is whole sentences.
guide-intent-text = Enemies show what they will do after your <hand>hand</hand>. { $enemy }: { $deeds }
# $turns is at least 2.
guide-intent-waiting = Its <countdown>countdown</countdown> says that it attacks in { $turns } turns, this one included.
guide-intent-countdown = Between attacks, a <countdown>countdown</countdown> shows the turns left.
guide-strike = Strike
guide-strike-text = Play the chosen <hand>hand</hand>. Then the enemies act, and you roll afresh. Fell them all to win.
guide-parry = Parry
guide-parry-text = You are about to lose { $hp } HP. As a <parry>Parry</parry>, { $hand } deals only { $damage } but <block>blocks</block> { $block }. You have { $parries } for this act: raise one, then Strike.

## Tips in a fight

guide-tip-curse = The Curse
guide-tip-curse-text = It rolls and scores as you do, with the last winner’s <build>build</build>, and strikes on most turns. Win, and your <build>build</build> takes its place.
guide-tip-crown = The crown
guide-tip-crown-text = It lets only so much damage through each turn. Part of what it stops comes back to you as <block>block</block>, so a bigger <hand>hand</hand> is your shield.
guide-tip-enrage = Enrage
guide-tip-enrage-text = This fight has gone on too long: enemies now hit harder every turn.
guide-tip-elite = An elite
guide-tip-elite-text = A harder fight, with a relic as its prize. A good place for a <parry>Parry</parry>.
guide-tip-boss = A boss
guide-tip-boss-text = Hold nothing back: consumables are for this, and a new act restores your Parries.
guide-tip-knack = Your knack: { $name }
guide-tip-target = Choose a target
guide-tip-target-text = A <hand>hand</hand> strikes one enemy. Pick which: one that dies does not attack.
guide-tip-combo = A combo
guide-tip-combo-text = Your elements make { $combo }. It triggers with any <hand>hand</hand> that you score.
guide-tip-element = Elements
guide-tip-element-text = This die has an element, and keeps it while held. Two or more make a <combo>combo</combo>.
guide-tip-material = A die of your own
guide-tip-material-text = Its <material>material</material> works for this die alone, so it matters which of two equal dice you hold. Point at it to read its rule and its faces.
guide-tip-consumable = Consumables
guide-tip-consumable-text = Each works once, and using it does not take your turn.
guide-tip-references = Look things up
guide-tip-references-text = The <hand>hand</hand> chart, the combat log, the glossary and the settings are all in the menu.

## Tips elsewhere

guide-tip-map = Choose a path
guide-tip-map-text = Pick a lit room. You can only go onward, along the lines, and every path ends at the boss.
guide-tip-elite-ahead = An elite ahead
guide-tip-elite-ahead-text = Elites hit hard and always leave a relic. Go round if your HP is low.
guide-tip-relics = Your relics
guide-tip-relics-text = They last the whole run, and fire from the left. Point at one to read it, or open Your <build>build</build>.
guide-tip-reward = Choose a relic
guide-tip-reward-text = Relics that favour the same <hand>hands</hand> make a <build>build</build>. Taking one that you own <temper>tempers</temper> it.
guide-tip-upgrade = Choose an upgrade
guide-tip-upgrade-text = A <hand_level>hand level</hand_level> strengthens a whole family of <hand>hands</hand>. You can gain only so many, so put them where your relics point.
guide-tip-carving = Carving
guide-tip-carving-text = It changes your dice for the whole run. Carving the same value again and again makes <set>sets</set> and <house>houses</house> far likelier. You see the new odds before you commit.
guide-tip-shop = A shop
guide-tip-shop-text = Buy as much as you can pay for. Gold is kept for later shops, but not for later runs.
guide-tip-temper = Rest or temper
guide-tip-temper-text = You may do one thing here. Tempering makes a relic stronger for the rest of the run.
guide-tip-event = An event
guide-tip-event-text = Each choice shows its cost, and a gamble shows its chances.
guide-tip-endless = Endless Mode
guide-tip-endless-text = Your <build>build</build> carries on, and each <cycle>Cycle</cycle> is harder. Your win is safe whatever happens now.
guide-tip-skills = Skill Points
guide-tip-skills-text = Win or lose, a run pays points. Spend them in the skill tree to start stronger.

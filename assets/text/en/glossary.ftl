### The glossary: each term, and what it means. The names of interference are in phrases.ftl.

term-hand = Hand
meaning-hand = Any pattern that the dice contain. It deals chips × mult × multipliers, rounded down once.

term-chips = Chips
meaning-chips = The hand's own chips, the <pips>pips</pips> of its dice, and bonuses.

term-pips = Pips
meaning-pips = The spots on a die. Those of the scoring dice are added to the <chips>chips</chips>.

term-mult = Mult
meaning-mult = What the <chips>chips</chips> are multiplied by: the hand's own mult, and bonuses.

term-spare_dice = Spare dice
meaning-spare_dice = Dice outside the hand. They give { PERCENT($share) } of their <pips>pips</pips> as <block>block</block>.

term-set = Set
meaning-set = Three to Eight of a Kind.

term-house = House
meaning-house = Full House, Grand House, Two Triples, Castle or Two Quads.

term-straight = Straight
meaning-straight = Four, five or six faces in a row.

term-wild = Wild
meaning-wild = A wild die stands for any face, and scores its own <pips>pips</pips>.

term-combo = Combo
meaning-combo = Elemental dice trigger one combo a turn, whatever hand is scored. From weakest: two alike, a mixed pair, three alike, all four.

term-combo_power = Combo power
meaning-combo_power = Multiplies a <combo>combo</combo>'s damage, block, healing and <burn>Burn</burn>.

term-damage_dealt = Damage dealt
meaning-damage_dealt = Multiplies hands, <combo>combos</combo> and <burn>Burn</burn> alike.

term-damage_taken = Damage taken
meaning-damage_taken = Multiplies hands, attacks, <combo>combos</combo> and <burn>Burn</burn> alike.

term-reroll = Reroll
meaning-reroll = Rolls again every die that is not held.

term-hold_limit = Hold limit
meaning-hold_limit = The most dice that can be held through a <reroll>reroll</reroll>.

term-block = Block
meaning-block = Stops that much damage, until its owner's next turn.

term-parry = Parry
meaning-parry = The hand deals { PERCENT($share) } of its worth and <block>blocks</block> all of it. Charges return with each act.

term-intent = Intent
meaning-intent = What the enemy will do once you have scored. Attacks land before other moves.

term-countdown = Countdown
meaning-countdown = Turns until the enemy attacks. On its other turns it follows its pattern.

term-delay = Delay
meaning-delay = Holds an enemy's <countdown>countdown</countdown> for a turn, once per countdown. The Curse has none.

term-hasten = Hasten
meaning-hasten = Takes a turn off an enemy's <countdown>countdown</countdown>, down to { 2 }.

term-interference = Interference
meaning-interference = Tampering with your dice, shown a turn ahead.

term-summon = Summon
meaning-summon = An enemy called into the fight. It falls with its masters and gives no gold or score, and a hand aimed at it earns your relics no healing, gold or <charge>charges</charge>.

term-enrage = Enrage
meaning-enrage = From turn { $turn }, enemies gain { $damage } damage a turn, and your relics give no healing, gold or <charge>charges</charge> for what you could do again every turn. Kills still pay.
meaning-enrage-exempt = The Curse gains no damage.

term-temper = Temper
meaning-temper = Raises a relic a level, { $limited ->
        [yes] until it is <mastered>Mastered</mastered>
       *[no] with no upper limit
    }{ $slows ->
        [yes] ; each past level { $level } adds { PERCENT($share) } as much
       *[no] { "" }
    }. Taking a relic that you own tempers it.

term-charge = Charge
meaning-charge = What a relic has gathered so far in this run.

term-keystone = Keystone
meaning-keystone = A skill at the end of a branch. Your <echo>echo</echo> keeps it.

term-skill_points = Skill Points
meaning-skill_points = A standard run pays { 1 } per { $floors } floors and { $per_boss } per act boss.

term-echo = Echo
meaning-echo = The build of the last winner, which The Curse fights with. Its hands deal { TIMES($factor) }.

term-cycle = Cycle
meaning-cycle = One more pass through all three acts, in Endless Mode. Each makes enemies stronger.

term-modifier = Modifier
meaning-modifier = A change to the rules, taken before each <cycle>Cycle</cycle>. Each also makes Rare relics likelier.

term-mastered = Mastered
meaning-mastered = A relic at its top level, which is { $top } when a run begins.

term-hand_level = Hand level
meaning-hand_level = Adds <chips>chips</chips> and <mult>mult</mult> to every hand of one family. Your levels in all have a cap, and any past it are lost with a relic that raised it.

term-family-level = { $family } level
meaning-family-level = Each gives these hands { $bonus }.

term-carve = Carve
meaning-carve = Turns one face of a die to another value for the rest of the run. No die has more than three faces alike.
meaning-carving-cap = A run begins with room for { $cap } carved faces, and carving one of those again takes no more.

term-material = Material
meaning-material = What a die is made of, which gives it a rule. A die has one at most, and keeps its faces when that changes.

term-best_die = Best die
meaning-best_die = The die of the rarest <material>material</material>. Of equals, the one with most <pips>pips</pips> on its six faces.

term-build = Build
meaning-build = A way to play that a relic serves. The more relics of a build you hold, the likelier its others are to be offered.

term-crown = Crown
meaning-crown = The Curse loses at most { $damage } HP a turn, and more with each <cycle>Cycle</cycle>. Of what the crown stops of your hand and combo, you gain { PERCENT($share) } as <block>block</block>. A <parry>Parry</parry> counts only what the crown lets through, for its damage and for its block.

term-knack = Knack
meaning-knack = What only your archetype can do in a turn. It takes no slot and is never lost. Its charges last from fight to fight.

term-boon = Boon
meaning-boon = A gift that you choose before the first room. It lasts the whole run.

term-difficulty = Difficulty
meaning-difficulty = Each level adds a rule to those below it. A win opens the next for that archetype.

term-fire = Fire
meaning-fire = Its <combo>combos</combo> <burn>burn</burn> over time. A held die keeps its element.

term-ice = Ice
meaning-ice = Its <combo>combos</combo> <block>block</block> and <delay>delay</delay>. A held die keeps its element.

term-lightning = Lightning
meaning-lightning = Its <combo>combos</combo> strike every enemy. A held die keeps its element.

term-wind = Wind
meaning-wind = Its <combo>combos</combo> give <reroll>rerolls</reroll> and <ward>ward</ward> off <interference>interference</interference>. A held die keeps its element.

term-burn = Burn
meaning-burn = Loses this much HP each turn, through <block>block</block>. Then { PERCENT($share) } of it is left.

term-weak = Weak
meaning-weak = This many of its hands or attacks deal { TIMES($factor) }.

term-exposed = Exposed
meaning-exposed = This many hands, or turns of attacks, deal { TIMES($factor) } to it.

term-might = Might
meaning-might = Adds this many <chips>chips</chips> to each hand, or this much damage to each hit.

term-regen = Regen
meaning-regen = Heals this much each turn, then drops by { 1 }.

term-ward = Ward
meaning-ward = Stops this many <interference>interferences</interference>.

term-tailwind = Tailwind
meaning-tailwind = This many more <reroll>rerolls</reroll> next turn.

meaning-lock = The die cannot be <reroll>rerolled</reroll>, and takes no hold.
meaning-steal = The die sits out.
meaning-jam = One <reroll>reroll</reroll> fewer.
meaning-hex = Scoring the die costs { $cost } HP, but never your last.
meaning-crack =
    { $carved ->
        [yes] The die rolls only its faces of { 1 } to { $face }; with none of those, { 1 }.
       *[no] The die rolls only { 1 } to { $face }.
    }
meaning-douse = Your dice roll no elements.
meaning-chaos = Each <reroll>reroll</reroll> also rolls one held die.
meaning-chain_lock = <lock>Locks</lock> a die and its neighbour.
meaning-corrupt = The die rolls only { 1 }.
meaning-seal = The hand last scored cannot be scored.
meaning-silence = The relic does nothing.

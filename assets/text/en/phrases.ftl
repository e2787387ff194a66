### English that the source holds as text, because a released type or a save does. Each id comes from
### its words, so change the source and this list together.

## What there is none of, after "There is no" (`refusal-not-now`)

text-path-to-choose-now = path to choose now
text-consumable-to-take = consumable to take
text-rest-site-here = rest site here
text-endless-prompt-to-answer = Endless prompt to answer
text-modifier-to-choose-now = modifier to choose now
text-cycle-complete-screen-to-end-the-e38e = Cycle Complete screen to end the run from
text-fight-on = fight on
text-reward-shop-or-event-to-leave = reward, shop or event to leave
text-boon-on-offer = boon on offer
text-event-to-answer = event to answer
text-choice-of-relics-on-offer = choice of relics on offer
text-shop-here = shop here
text-shopkeeper-here = shopkeeper here
text-upgrade-on-offer = upgrade on offer

## What has no such position (`refusal-no-such`)

text-node = node
text-consumable = consumable
text-choice = choice
text-die-in-play-at = die in play at
text-enemy = enemy
text-die = die
text-face = face
text-relic = relic
text-option = option
text-item = item

## What the rules lack, after "have no" (`refusal-not-in-rules`)

text-such-material = such material
text-knack-for-this-archetype = knack for this archetype
text-levels-for-these-hands = levels for these hands
text-moving-of-relics = moving of relics
text-carving = carving
text-selling-of-relics = selling of relics
text-restocking = restocking

## Why a move would do nothing (`refusal-futile`)

text-there-is-nothing-to-heal = there is nothing to heal
text-none-of-your-relics-can-be-593f = none of your relics can be tempered
text-you-have-all-the-hand-levels-073f = you have all the hand levels that you can for now
text-none-of-your-dice-can-take-dfc9 = none of your dice can take it
text-the-dice-would-stay-as-they-d710 = the dice would stay as they are
text-there-is-no-room-for-another-5cea = there is no room for another die
text-no-countdown-can-be-delayed = no countdown can be delayed
text-there-is-no-interference-to-end = there is no interference to end
text-there-is-no-block-to-break = there is no block to break
text-the-status-would-not-take-hold = the status would not take hold
text-it-is-already-so = it is already so
text-nothing-would-change = nothing would change
text-that-face-already-has-that-value = that face already has that value
text-the-die-is-already-made-of-ca4c = the die is already made of it
text-it-is-already-there = it is already there
text-it-is-no-gold = it is no gold

## Why the odds are an estimate

text-elements-can-change-what-a-hand-31f6 = Elements can change what a hand deals, and are not counted.
text-an-effect-counts-the-dice-that-a2f5 = An effect counts the dice that were held, and is left out.
text-an-effect-counts-the-marked-dice-aabc = An effect counts the marked dice, and is left out.
text-an-effect-fires-on-each-reroll-217b = An effect fires on each reroll, and is left out.
text-a-corrupted-die-is-counted-as-a140 = A corrupted die is counted as if it were locked.
text-so-many-of-your-dice-differ-f0f3 = So many of your dice differ that the odds come from seeded samples.

## Interference

text-lock = Lock
text-steal = Steal
text-jam = Jam
text-hex = Hex
text-crack = Crack
text-douse = Douse
text-chaos = Chaos
text-chain-lock = Chain Lock
text-corrupt = Corrupt
text-seal = Seal
text-silence = Silence

## Names and warnings

text-echo-save-may-be-corrupted-fighting-5345 = Echo save may be corrupted. Fighting a default challenger.
text-your-echo-needs-a-pack-that-55c6 = Your echo needs a pack that is not on. Fighting a default challenger.
text-nameless = Nameless
text-wait = Wait
text-roll-and-score = Roll and score
text-it-is-not-a-zip-or-c131 = It is not a zip, or it is cut short. A pack is a zip with a pack.json.
text-it-has-no-pack-json-which-47a5 = It has no pack.json, which every pack needs.

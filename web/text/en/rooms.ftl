rooms-continue = Continue
# The choices of an event.
rooms-options = Options

## The gate

rooms-gatekeeper = The Gatekeeper
rooms-gatekeeper-greeting = “Nobody goes down empty-handed. Take one.”
rooms-boons = Boons on offer
rooms-boon-kind =
    { $priced ->
        [yes] Boon with a price
       *[no] Boon
    }

## The rest site

rooms-rest-site = Rest Site
rooms-rest-story = Someone left a fire burning. It will last for one task.
rooms-tasks = Tasks
rooms-rest = Rest
rooms-rest-heals = Heal { $hp } HP.
rooms-rest-unhurt = You are unhurt. Sit a while, and move on.
rooms-temper = Temper
rooms-temper-text = Raise one of your relics a level.
rooms-temper-refusal = No relic of yours can be tempered.
# To practise with a weapon.
rooms-drill = Drill
rooms-drill-text =
    Regain a <parry>Parry</parry>.
    You have { $parries } of { $most }.
rooms-carve = Carve
rooms-carve-text =
    { $faces ->
        [one] <carve>Carve</carve> { $faces } face to a value of your choice.
       *[other] <carve>Carve</carve> { $faces } faces to a value of your choice.
    }
rooms-carved-so-far = You have <carve>carved</carve> { $carved } of { $most }.

## Rewards

rooms-spoils = Spoils
rooms-treasure = Treasure
# $gold has its sign: "+25".
rooms-gold-found = { $gold } gold
rooms-choose-relic = Choose a relic
rooms-choose-upgrade = Choose an upgrade
rooms-more-choices =
    { $count ->
        [one] { $count } more choice to come
       *[other] { $count } more choices to come
    }
rooms-relics = Relics on offer
rooms-upgrades = Upgrades on offer
# On the card of a relic that the player already has.
rooms-tempers-yours = Tempers yours to level { $level }
rooms-carving = Carving
rooms-carving-text = <carve>Carve</carve> faces of your dice to a value of your choice.
# A button: the player takes gold in place of a relic.
rooms-skip-for-gold = Skip for { $gold } gold
# A button: the player takes none of the upgrades.
rooms-pass-by = Pass them by

## The shop

rooms-pedlar = The Pedlar
rooms-wares = Wares
rooms-buy = Buy { $name }
# On a small price tag.
rooms-sold = Sold
# Read out after a price.
rooms-price-unit = gold
rooms-sell = Sell
rooms-restock = Restock for { $price }
rooms-restock-free = Restock for free
rooms-leave = Leave

## What the pedlar says. He gets his stock back from heroes who die.

rooms-pedlar-says = “{ $remark }”
rooms-pedlar-greeting = Every piece has had a careful owner. Briefly.
rooms-pedlar-bare = The shelves are bare.
rooms-pedlar-fine-choice = A fine choice. I shall have it back soon enough.
rooms-pedlar-suits-you = It suits you. It suited the last one, too.
rooms-pedlar-no-wrapping = No need to wrap it, I think.
rooms-pedlar-bought-back = I knew it would come home.
rooms-pedlar-restocked = I keep these for good customers.
rooms-pedlar-sold-out = Gone, and you know where.

## Picking one of the player's relics

rooms-temper-relic = Temper a relic
rooms-sell-relic = Sell a relic
rooms-make-room = Make room for { $name }
rooms-sells-for = Sells for { $price } gold
rooms-confirm-sale = Sell { $name } for { $price } gold?
rooms-confirm-give-up = Give up { $name }?
rooms-takes-its-place = { $name } takes its place.
rooms-levels-lost = Its levels and charges are lost.
rooms-replace = Replace

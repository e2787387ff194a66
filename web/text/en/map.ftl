map-act =
    { $act ->
        [1] Act I
        [2] Act II
        [3] Act III
       *[other] Act { $act }
    }
# $act is the act's name, such as "The Ossuary".
map-of-act = Map of { $act }
map-legend = Legend
map-room-name =
    { $room ->
       *[fight] Fight
        [elite] Elite
        [event] Event
        [shop] Shop
        [rest] Rest site
        [treasure] Treasure
        [boss] Boss
        [curse] The Curse
    }
map-room-text =
    { $room ->
       *[fight] Enemies, gold, and sometimes a relic.
        [elite] A hard fight for a richer reward.
        [event] A stranger, a shrine or a gamble.
        [shop] Spend gold on relics and consumables.
        [rest] Heal, <temper>temper</temper> a relic or regain a <parry>Parry</parry>.
        [treasure] A reward with no fight.
        [boss] Every path leads here.
        [curse] The last winner holds the throne.
    }
map-leads-to = Leads to: { $rooms }.
map-enter-a-room = Enter a room
# What a screen reader calls a room that can be entered now.
map-enter = Enter: { $name }
# What a screen reader calls any other room. One that is "missed" can no longer be reached.
map-standing =
    { $standing ->
       *[visited] { $name }, visited
        [here] { $name }, here
        [open] { $name }, open
        [ahead] { $name }, ahead
        [missed] { $name }, missed
    }

## The language itself

# In its own words, as Settings lists it.
language-name = English
# Shown in Settings under the language in force.
language-credit = { "" }
language-setting = Language
language-of-browser = As the browser
language-unavailable = { $name } could not be fetched. Check the connection, and choose it again.
sentence-separator = { " " }
series-separator = { ", " }

## Times and places

date-unknown = Date unknown
time-seconds = { $minutes } min { $seconds } s
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min
place-floor = Floor { $floor }
place-in-cycle = Cycle { $cycle }, floor { $floor }

## Words that many screens share

labelled = { $label }: { $value }
rarity-name =
    { $rarity ->
       *[common] Common
        [uncommon] Uncommon
        [rare] Rare
    }
element-name =
    { $element ->
       *[fire] Fire
        [ice] Ice
        [lightning] Lightning
        [wind] Wind
    }
button-back = Back
button-cancel = Cancel
button-close = Close
button-done = Done

cutscene-ceremony = The ceremony
cutscene-continue = Continue
cutscene-reveal = The Curse is revealed
# A button.
cutscene-fight = Fight
cutscene-panel = Panel { $number } of { $count }
cutscene-skip = Skip
cutscene-next = Next
cutscene-dissolving = { $name }, dissolving
cutscene-relics = Relics
cutscene-no-relics = No relics
cutscene-more-relics = and { $count } more

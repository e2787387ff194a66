## Difficulty

career-difficulty = Difficulty
# The filter's choice of every difficulty.
career-difficulty-all = All
career-difficulty-level = Difficulty { $level }
career-difficulty-lower = Lower the difficulty
career-difficulty-raise = Raise the difficulty
career-difficulty-plain = Difficulty { $level }.
# $rule is the name of the rule that this level adds.
career-difficulty-named = Difficulty { $level }: { $rule }.
career-lower-rules-hold = The lower levels’ rules hold too.
career-no-rule = No rule is added.
career-win-to-open = Win with this hero to open the next.
# Marks a daily run in the history.
career-daily = Daily

## Deeds and goals

career-next-goal = Next goal
career-deeds-done = Deeds done
# The goal's description follows on the same line.
career-goal-name = { $name }.
# $names is a list, such as "Loaded Die and Whetstone".
career-unlocks = Unlocks { $names }.
career-deed-done = { $deed } is done, and unlocks { $names }.
career-attempt = Attempt it

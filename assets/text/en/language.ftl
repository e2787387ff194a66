## How the language writes numbers and joins words

# In its own words.
language-name = English

number-decimal-sign = .
number-group-sign = ,
number-percent-sign = %
number-figure = { $number }
number-grouped = { GROUPED($number) }

join-sentence = { $words }.
join-sentences = { $first } { $second }
join-lines = { $first }{ "\u000A" }{ $second }
join-clauses = { $first }, { $second }

# A list of nouns: "a, b and c".
join-items = { $first }, { $second }
join-and = { $first } and { $second }
join-or = { $first } or { $second }

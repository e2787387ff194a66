## How the language writes numbers and joins words

language-name = Español

number-decimal-sign = ,
number-group-sign = .
number-percent-sign = { "\u00A0" }%
number-figure = { $number }
number-grouped = { GROUPED($number) }

join-sentence = { $words }.
join-sentences = { $first } { $second }
join-lines = { $first }{ "\u000A" }{ $second }
join-clauses = { $first }, { $second }

join-items = { $first }, { $second }
join-and = { $first } y { $second }
join-or = { $first } o { $second }

## How the language writes numbers and joins words

language-name = 简体中文

number-decimal-sign = .
number-group-sign = ,
number-percent-sign = %
number-figure = { $number }
number-grouped = { GROUPED($number) }

join-sentence = { $words }。
join-sentences = { $first }{ $second }
join-lines = { $first }{ "\u000A" }{ $second }
join-clauses = { $first }，{ $second }

join-items = { $first }、{ $second }
join-and = { $first }和{ $second }
join-or = { $first }或{ $second }

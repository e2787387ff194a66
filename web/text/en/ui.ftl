# For screen readers: a heading, and then whole sentences.
ui-titled-text = { $title }. { $text }
# A term of the glossary, before its meaning.
ui-term-heading = { $name }:
ui-health = { $hp } of { $max } HP
ui-health-block = { $block } <block>block</block> absorbs damage first.
ui-health-no-block = No <block>block</block>.
# Both numbers are damage.
ui-health-crown = Its <crown>crown</crown> lets { $left } of { $limit } through this turn.
ui-page = Page { $page } of { $pages }
ui-page-previous = Previous
ui-page-next = Next
# In the list of keys.
ui-turn-tabs = Turn the tabs

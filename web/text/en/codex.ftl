## The page

codex-search-label = Search the codex
codex-search = Search
codex-chapters = Chapters
codex-chapter =
    { $chapter ->
        [hands] Hands
        [combos] Combos
        [relics] Relics
        [materials] Materials
        [consumables] Consumables
        [enemies] Enemies
        [events] Events
        [archetypes] Archetypes
        [boons] Boons
        [deeds] Deeds
        [difficulties] Difficulties
        [challenges] Challenges
        [skills] Skills
        [modifiers] Modifiers
        [achievements] Achievements
       *[glossary] Glossary
    }
# Counts of relics.
codex-collection = You have seen { $seen } of { $total }, and won with { $won }.
codex-no-match = Nothing is written of that
codex-no-match-text = Try fewer words.
codex-show-endless = Show Endless Mode too

## The line beside a name

# A hand’s place in the order of hands.
codex-hand-rank = Rank { $rank }
codex-enemy-kind =
    { $rank ->
        [minion] Act { $act } minion
        [elite] Act { $act } elite
        [boss] Act { $act } boss
       *[common] Act { $act } common
    }
codex-difficulty-level = Level { $level }

## Notes under an entry: labels, and what may follow them

codex-to-unlock = To unlock
# Before the name of an archetype.
codex-only-for = Only for
codex-tempered = Tempered
codex-not-temperable = Cannot be <temper>tempered</temper>.
codex-as-curse = As The Curse
codex-does-nothing = Does nothing.
codex-builds = Builds
# The name of a modifier.
codex-mirror-run = Mirror Run
codex-mirrored = <chips>{ $chips } chips</chips>, <factor>×{ $mult }</factor>
codex-knack = Knack
codex-unlocks = Unlocks

## What the player has done with an entry

# Of a relic.
codex-familiarity =
    { $familiarity ->
        [won_with] Won with
        [seen] Seen
       *[unseen] Not seen yet
    }
# Of an archetype.
codex-won-at = Won at difficulty { $difficulty }
codex-deed-done = Done
codex-challenge-won = Won

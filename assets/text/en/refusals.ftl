## Why a move is refused. $thing and $reason are in phrases.ftl. $field and $hand are ids.

refusal-run-over = The run is over.
refusal-not-now = There is no { $thing }.
refusal-no-such = There is no { $thing } { $position }.
refusal-unreachable = No path leads to node { $node } from here.
refusal-no-rerolls = No rerolls are left.
refusal-locked = Die { $die } is locked: it stays without being held.
refusal-hold-limit = The hold limit is { $limit }.
refusal-nothing-to-roll = That would leave no die to roll.
refusal-hand-missing = The dice do not make `{ $hand }`.
refusal-hand-forbidden = `{ $hand }` may not be scored this turn.
refusal-dead = Enemy { $enemy } is dead.
refusal-guarded = Another enemy stands in the way.
refusal-no-parries = No Parry charges are left.
refusal-passive = That relic works by itself.
refusal-silenced = That relic is silenced.
refusal-used-up = That has no uses left for now.
refusal-unmet = Its conditions are not met.
refusal-cannot-pay = You cannot pay its price.
refusal-missing = This needs a `{ $field }`.
refusal-unwanted = This takes no `{ $field }`.
refusal-wrong-die = It does not work on die { $die }.
refusal-relics-full = Every relic slot is full: name one to give up with `{ $field }`.
refusal-consumables-full = Every consumable slot is full.
refusal-cannot-temper = That relic cannot be tempered.
refusal-relics-waiting = Take a relic or skip them first.
refusal-sold = That is sold.
refusal-too-dear = That costs { $price } gold.
refusal-unhurt = You are unhurt.
refusal-parries-full = Your Parry charges are full.
refusal-choice-waiting = Choose an option first.
refusal-futile = That would do nothing: { $reason }.
refusal-mastered = That relic is Mastered.
refusal-levels-full = You have all { $cap } hand levels that you can for now.
refusal-too-many-alike = No die may have more than three faces alike.
refusal-carving-full = You have carved all the faces that you can for now, but may carve those again.
refusal-in-fight = Relics cannot be moved in a fight.
refusal-not-in-rules = This run's rules have no { $thing }.

## Why a run cannot begin

refusal-archetype-unknown = There is no archetype `{ $id }`; there are { $known }.
refusal-difficulty-unknown = There is no difficulty { $level }; these rules have 0 to { $top }.
refusal-difficulty-closed = Difficulty { $level } is not open yet: win with the { $archetype } at difficulty { $open } first.
refusal-challenge-unknown = There is no challenge `{ $id }`; the codex lists them.
refusal-challenge-difficulty = A challenge takes no `difficulty`.
refusal-seed-long = A seed has at most { $most } characters.
refusal-dice-never-change = Under these rules the dice never change.
refusal-sandbox-full = A sandbox has at most { $most } { $things ->
       *[relics] relics
        [dice] dice
        [enemies] enemies
        [slots] different relics, with the archetype's own
    }.
refusal-sandbox-unknown = There is no { $kind ->
       *[relic] relic
        [enemy] enemy
        [material] material
    } `{ $id }`.

## Skills

refusal-skill-unknown = There is no skill `{ $id }`.
refusal-skill-repeated = { $skill } is already learned.
refusal-skill-unreached = { $skill } needs a learned skill that leads to it.
refusal-skill-unlearned = `{ $skill }` is not learned.
refusal-skills-exclude = { $one } and { $other } exclude each other.
refusal-skills-costly = That would spend { $cost } Skill Points, and { $available } can be spent.

## Other requests

refusal-no-run = There is no run on.
refusal-stale = The game has moved on: it is at revision { $current }, not { $stale }.
# $cause is the system's own report, which may be in English.
refusal-save-failed = The save failed, and nothing has changed: { $cause }.
refusal-no-such-enemy = There is no such enemy to fight.
refusal-no-die-fits = It works on none of these dice.
refusal-run-on = A run is on: finish or abandon it first.
refusal-run-unknown = No run { $id } has ended.
refusal-ruleset-unknown = This game has no ruleset { $fingerprint }.
refusal-nothing-to-move = No run is on under earlier rules.
refusal-duel-build = Only a build that you won with can be taken into a duel.
refusal-duel-before-win = Win a run first: a duel is fought with a winning build.
refusal-echo-unknown = The Hall has no echo { $id }.
refusal-echo-archetype = These rules lack that echo's archetype.
refusal-cosmetic-unknown = There is no `{ $id }` of that kind.
refusal-cosmetic-locked = { $name } is not unlocked yet.
refusal-name-length = A name has 1 to { $most } characters.
refusal-pack-given = The game was started with that pack, by `--pack`.
refusal-packs-full = A profile keeps { $most } packs. Remove one.
refusal-pack-position = The packs are at 0 to { $last }.
refusal-pack-unknown = The profile has no pack with that id.
refusal-no-name = Choose a name first: the board shows it.
refusal-outbox-full = { $most } runs are already waiting.
refusal-no-board = Set the address of a board first.
refusal-not-waiting = Run { $run } is not waiting to be sent.
refusal-address-long = A board's address has at most { $most } characters.
refusal-profile-closed = That profile is no longer open. Choose its file again.
refusal-profile-unknown = There is no replaced profile { $number }.
refusal-profile-invalid = That profile cannot be imported. { $fault }
refusal-replay-invalid = That replay cannot be read. { $fault }
refusal-replay-closed = That replay is not open, or cannot be stepped.
refusal-address-wrong = A board's address { $fault ->
       *[form] is a web address
        [scheme] begins with http:// or https://
        [extras] has no password, `?` or `#`
        [host] has a host, and no port over 65535
    }, like https://board.example.org.

## Why a run is not ranked

unranked-chosen-seed = A run with a chosen seed is not ranked.
unranked-other-player = This run's seed was drawn for another player.
unranked-challenge = A challenge is not ranked.
unranked-mixed-rules = A run that was resumed under other rules is not ranked.
unranked-not-own = Only a run of your own is ranked, and no duel.
unranked-day-closed = The daily run of { $day } has closed.
unranked-too-long = A run of over { $most } commands is not ranked.

## Why a replay cannot be watched

watch-mixed-rules = The run was resumed under other rules than it began with.
watch-other-data = It was played under other rules data, with fingerprint { $theirs }, not { $ours }.
watch-other-version = It was played under rules version { $theirs }, not { $ours }.
watch-packs-changed = { $reason } Its packs are named as yours are, so they or the game have changed.
watch-packs-needed = { $reason } It needs these packs, in order: { $packs }.

## Why a file cannot be read. Names in backticks are not translated.

file-wrong-kind = It is { $found }, not { $wanted }. { $advice }
file-echo = an echo
file-echo-use = Import it in the Hall of Echoes.
file-profile = an exported profile
file-profile-use = Import it in the settings.
file-replay = a replay
file-replay-use = Watch it from the History.
file-rules = a rules file
file-rules-use = Give its folder to `--rules`.
file-submission = a signed submission
file-submission-use = Post it to a public board.
file-not-text = Line { $line } is neither UTF-8, nor UTF-16 with a byte-order mark. Save the file as UTF-8.
file-newer = `version` is { $version }, newer than this game's { $ours }.
file-too-many-parts = It has too many parts: over { $most } values by line { $line }, where few belong.
file-empty = It is empty, and so not a JSON object.
file-not-object = It is not a JSON object: line { $line } does not begin with `{ "{" }`.
file-not-profile = It is not an exported profile, whose `format` is `{ $format }`.
file-profile-large = The file is over { $limit } MiB, the limit for a profile.
file-replay-large = The file is over 8 MiB, the limit for a replay.
file-replay-long = It has { $count } commands, and the limit is { $most }.
# In these three, $cause is the JSON reader's own report, in English.
file-not-json = It is not JSON: { $cause }.
file-incomplete = It is incomplete or wrong: { $cause }.
file-field-wrong = `{ $field }` is wrong: { $cause }.

## What is wrong with an echo

echo-refused = That echo cannot be used. { $faults }
echo-neither = This is neither an echo's JSON nor a share code, which begins `{ $prefix }`
echo-code-cut-off = The share code is cut off. Copy all of it, or ask for the echo as a file.
echo-code-garbled = The share code is cut off or mistyped. Copy it again.
echo-several-codes = There is more than one share code here. The first was read.
echo-field-respelt = `{ $written }` was read as `{ $field }`.
echo-field-ignored = `{ $field }` is not a field of an echo, and was ignored.
echo-field-missing = `{ $field }` is missing.
echo-field-not-whole = `{ $field }` must be a whole number from { $least } to { $most }, not { $value }.
echo-field-not-list = `{ $field }` must be a list, not { $value }.
echo-unknown-id = `{ $field }` has the unknown { $kind ->
       *[relic] relic
        [keystone] keystone
    } { $value }.
echo-unknown-archetype = `archetype_id` is the unknown archetype { $value }.
echo-made-with = It was made with these packs: { $packs }.
echo-conflicting-keystones = Echo has conflicting keystones: [{ $keystones }]. Using first in array.
echo-large = The file is over 1 MiB, which no echo is.
echo-more-faults = There are { $rest } more faults.
echo-version-not-number = `version` must be a number, not { $value }.

## Choosing a board

# A board is a server that ranks the runs that players send it.
board-setting = Public board
board-setting-none = None: nothing is sent anywhere.
board-change-label = Change the public board
board-change = Change
board-title = The public board
board-setup-note = Nothing is sent to a board until you open its lists or submit a run. A name belongs to the first player who uses it there. Clear the address to have no board.
board-save = Save
board-address = The board’s address
board-address-example = Such as https://board.example.org
board-your-name = Your name
board-none = No board is chosen
board-none-note = A public board ranks everyone who sends it a run, once it has checked the run. Until you choose one, nothing is sent anywhere.
board-choose = Choose a board
board-past-rules = This board has moved on to other rules
board-past-rules-note = These are its lists for the rules of your game. It takes no more runs for them.
board-other-rules = This board plays by other rules
board-other-rules-note = It runs another version of the game, or other rules data, so its scores would not compare with yours.
board-rules = Rules
# In the list of rules: those of the player’s own game.
board-rules-yours = Yours
# $name is that of a ruleset.
board-rules-current = { $name } (current)

## Asking a board

board-asking = Asking the board…
board-trying = Trying…
board-try-again = Try again
board-error-title =
    { $kind ->
       *[unreachable] The board is not answering
        [not_a_board] That is not a board
        [busy] The board is busy
        [missing] The board does not have that
        [refused] The board said no
    }
board-unreachable = The board could not be reached.
board-wrong-answer = The answer was not that of a Bonecrown board.
board-redirected = That address redirects to another, and the game follows no redirect.
board-overloaded = The board is getting too many requests.
board-advice-unreachable = It may be down, you may be offline, or its address may be wrong or have moved.
board-advice-address = Check the board’s address.
board-retry-never = Waiting will not mend it.
board-retry-when-allowed = The game tries again as soon as the board allows.
board-retry-by-itself = The game tries again by itself, and whenever it starts.

## In place of a board’s own sentences, which are English. In English those are shown instead.

# $message is the board’s own, for a code that is not known.
board-refusal =
    { $code ->
        [malformed] The board could not read the request.
        [too_large] The run is too large to be sent.
        [bad_name] That name is not valid. Choose another.
        [bad_signature] The signature does not match the name and the replay.
        [other_rules] This board ranks other rules.
        [unranked] A run of this kind is not ranked.
        [false_replay] The replay did not pass the board’s check.
        [name_taken] That name, or one like it, belongs to another player or is not allowed. Choose another.
        [removed] The operator has removed this run.
        [day_closed] That daily run has closed.
        [replay_hidden] The replay is hidden until the day closes.
        [not_found] There is no such entry.
        [method_not_allowed] The board does not take that request.
        [day_not_open] That daily run has not opened on the board yet.
        [too_slow] The submission did not all arrive in time.
        [rate_limited] Too many requests. Try again soon.
        [busy] The board is busy re-playing runs. Try again soon.
        [unavailable] The board has a fault. Try again later.
       *[other] The board says: { $message }
    }
board-epitaph-won = Broke The Curse and took the throne.
board-epitaph-retired = Ended the run after Cycle { $cycle }.
board-epitaph-floor = The run ended on floor { $floor }.
board-epitaph-cycle = The run ended on floor { $floor } of Cycle { $cycle }.
board-echo-name = { $name }'s Echo

## Rankings

board-rankings = Rankings
board-list = List
board-overall = Overall
board-daily = Daily run
board-day = Day
board-today = Today
board-order = Rank by
board-score = Score
# How many floors a run reached.
board-depth = Depth
board-rank-of-players =
    { $players ->
        [one] You rank { $rank } of { $players } player.
       *[other] You rank { $rank } of { $players } players.
    }
board-players =
    { $players ->
        [one] { $players } player.
       *[other] { $players } players.
    }
board-no-own-run = You have no run on this list.
board-empty = No one is ranked here yet
board-empty-note = Be the first: submit a run when it ends, or later from the History.
board-rank-unknown = Your rank is not known.
board-asking-again = Asking…
board-ask-again = Ask again
board-rank = Rank
board-player = Player
board-archetype = Archetype
# This and the next two share one line on a phone.
board-cycles-cleared = Cycles cleared
board-damage = Total damage
board-best-hand = Highest hand
board-modifiers = Modifiers
# Marks the player’s own row.
board-you = You
# A player and the title that they wear: “Ada the Returning”.
board-titled = { $name } { $title }
# How a run stands. “Claimed” is one that the player chose to end after a Cycle.
board-standing =
    { $standing ->
       *[fell] Fell
        [retired] Claimed
        [abandoned] Abandoned
        [interrupted] Interrupted
        [in_progress] In progress
    }

## One ranked run

board-entry = A ranked run
# $packs lists the packs that it was played with.
board-with-packs = With { $packs }.
board-difficulty = Difficulty
# Beside a floor.
board-reached = Reached
# Beside a date.
board-submitted = Submitted
board-build = { $archetype }’s build
board-replay-hidden = Its replay is hidden until the day closes, in { $time }.
board-watch = Watch
board-echo = Echo

## Winners’ echoes

board-all-archetypes = All
board-winners = Winners’ echoes
board-winner-kind = { $archetype } · { $score } points
board-winner-build =
    { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    } · { $relics ->
        [one] { $relics } relic
       *[other] { $relics } relics
    }
board-no-winner = No winner has come yet
board-no-winner-note = Beat The Curse and submit the run, and others can fight your build.
board-duel = Duel
board-import = Import
# “It” is an echo, here and in the next three.
board-enthrone = Put it on your throne?
board-enthrone-note = It becomes The Curse of your runs. The echo that it replaces is kept in the Hall.
board-enthroned = It sits on your throne
board-enthroned-note = Your next run ends against it.

## Submitting a run

# Room is tight.
board-submit-button =
    { $progress ->
        [unranked] Not ranked
       *[unsent] Submit
        [waiting] Waiting
        [accepted] Your rank
        [refused] Refused
        [dropped] Off the board
    }
# On a run in the History.
board-mark =
    { $progress ->
       *[waiting] Waiting to be sent
        [accepted] On the board
        [refused] Refused by the board
        [dropped] No longer on the board
    }
board-submit-note = This sends your name, your title and the run’s replay, signed with your profile’s key. The board checks its { $score } points, and shows it to anyone.
board-send = Send
board-try-now = Try now
board-change-board = Change board
board-withdraw = Withdraw
board-on-its-way = Already on its way
board-on-its-way-note = It will not be sent again, but this try cannot be called back.
board-sending = Sending…
board-sending-note = The board re-plays the run to check it.
board-waiting = Waiting to be sent
board-waiting-kept = The run is kept.
board-waiting-no-board = No board is chosen.
board-dropped = The board no longer has this run
board-dropped-note = Its operator has removed the run or its name, or the board has begun afresh.
board-send-again = You can send it again.
board-refused = The board refused this run
board-unranked = This run cannot be ranked
board-has-run = The board has this run
board-took-run = The board took this run
board-rank-overall = You rank { $rank } of { $players } overall.
board-rank-at-difficulty = You rank { $rank } of { $players } at difficulty { $difficulty }.
# $day is the date of a daily run.
board-rank-on-day = You rank { $rank } of { $players } on { $day }.
board-rank-by-best = That is by your best run, of { $score } points.
board-asking-rank = Asking for your rank…
board-not-listed = You are not on its list.
board-outbox =
    { $count ->
        [one] { $count } run is waiting to be sent
       *[other] { $count } runs are waiting to be sent
    }
board-outbox-note = A run can be withdrawn from its page in the History.
board-moved = The board’s address has changed.
# $run is the run’s number in the History, here and in the next three.
board-withdrawn-unsure = Run { $run } is withdrawn, but its last try may have reached the board.
board-withdrawn-late = Run { $run } had already reached the board.
board-late-refused = The board refused run { $run }. History says why.
board-late-accepted = Run { $run } has reached the board.

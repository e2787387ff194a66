CREATE TABLE players (
    number BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    public_key TEXT NOT NULL UNIQUE
);

-- By folded name. One with no player has been blocked by the operator.
CREATE TABLE names (
    name TEXT PRIMARY KEY,
    player BIGINT
);

CREATE TABLE entries (
    number BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    archetype TEXT NOT NULL,
    day TEXT,
    score BIGINT NOT NULL,
    depth BIGINT NOT NULL,
    -- JSON, written when the run was re-played, so that it outlives the rules that gave it.
    summary TEXT NOT NULL,
    detail TEXT NOT NULL,
    echo TEXT
);
CREATE INDEX entries_of_player ON entries (player);

CREATE TABLE replays (
    entry BIGINT PRIMARY KEY,
    gzip BYTEA NOT NULL
);

-- Entries that may not be submitted again.
CREATE TABLE removals (id TEXT PRIMARY KEY);

-- A ladder is one ranked list.
CREATE TABLE ladders (
    number BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    rules TEXT NOT NULL,
    scope TEXT NOT NULL,
    ranked_by TEXT NOT NULL,
    UNIQUE (rules, scope, ranked_by)
);

-- Each player's best entry on each ladder. The measure is what the ladder is ranked by.
CREATE TABLE bests (
    ladder BIGINT NOT NULL,
    player BIGINT NOT NULL,
    measure BIGINT NOT NULL,
    score BIGINT NOT NULL,
    entry BIGINT NOT NULL,
    PRIMARY KEY (ladder, player)
);
CREATE INDEX bests_in_order ON bests (ladder, measure DESC, score DESC, entry);

-- How many bests each bucket of measures holds, so that a rank is a short sum.
CREATE TABLE tallies (
    ladder BIGINT NOT NULL,
    bucket BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (ladder, bucket)
);

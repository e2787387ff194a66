// Written by `cargo xtask generate`. Do not edit.

/**
 * The run is stored durably.
 */
export type Accepted = { entry: Entry, 
/**
 * Whether the board had it already.
 */
duplicate: boolean, 
/**
 * The player's best by score: on its day for a daily run, and otherwise overall.
 */
best: Placed | null, };

export type BoardInfo = { 
/**
 * Of the program.
 */
version: string, 
/**
 * The fingerprint of its current ruleset, whose lists it opens on.
 */
rules: string, 
/**
 * Other fingerprints whose lists can be read.
 */
past_rules: Array<string>, 
/**
 * Those whose runs it takes, the current one first.
 */
rulesets: Array<RulesetInfo>, 
/**
 * Those that its current ruleset is made with, in order.
 */
packs: Array<PackLabel>, 
/**
 * In UTC.
 */
today: string, limits: Limits, };

/**
 * A piece of content, with its rules text.
 */
export type Card = { id: string, name: string, icon: string, text: string, 
/**
 * Of a relic that has been tempered. The first release did not store it.
 */
level?: number, };

/**
 * Each player's best winning run, best first.
 */
export type Echoes = { echoes: Array<Winner>, page: number, pages: number, };

/**
 * A run, as the board re-played it.
 */
export type Entry = { id: string, 
/**
 * The public key that signed it.
 */
player: string, 
/**
 * Plain text, never markup.
 */
name: string, title: string | null, 
/**
 * The fingerprint of its rules.
 */
rules: string, 
/**
 * Those that its rules are made with.
 */
packs: Array<PackLabel>, 
/**
 * The day whose daily run it is.
 */
day: string | null, archetype: Card, difficulty: number, score: number, cycles_cleared: number, 
/**
 * The last one entered; 0 is the standard run.
 */
cycle: number, 
/**
 * Reached in that Cycle.
 */
floor: number, damage: number, best_hand: number, 
/**
 * Whether the standard run was won.
 */
won: boolean, 
/**
 * Milliseconds since 1970.
 */
submitted_at: number, };

export type EntryDetail = { entry: Entry, 
/**
 * For a daily run whose day is open, in milliseconds since 1970.
 */
replay_hidden_until: number | null, 
/**
 * The language of its names and text.
 */
lang: string, 
/**
 * How and where it ended, in a sentence.
 */
epitaph: string, modifiers: Array<Stacked>, relics: Array<Card>, keystones: Array<Card>, boon: Card | null, 
/**
 * The dice as the run ended. Empty under rules whose dice never change.
 */
pool: Array<PoolDie>, 
/**
 * The build that won the standard run.
 */
echo: SharedEcho | null, };

export type ErrorCode = "malformed" | "too_large" | "bad_name" | "bad_signature" | "other_rules" | "unranked" | "false_replay" | "name_taken" | "removed" | "day_closed" | "replay_hidden" | "not_found" | "method_not_allowed" | "day_not_open" | "too_slow" | "rate_limited" | "busy" | "unavailable";

export type Failure = { code: ErrorCode, 
/**
 * For the player to read.
 */
message: string, 
/**
 * Whether the same request may succeed later.
 */
retry: boolean, };

export type Limits = { body_bytes: number, commands: number, name_chars: number, 
/**
 * For each client; none if there is no limit.
 */
reads_per_minute: number | null, submissions_per_minute: number | null, };

export type Order = "score" | "depth";

export type OwnRank = { 
/**
 * None for a player who is not on this list.
 */
best: Placed | null, players: number, };

/**
 * What a run, a replay or a board's entry says of a pack.
 */
export type PackLabel = { id: string, name: string, version: string, };

export type Placed = { 
/**
 * From 1. Equals share a rank.
 */
rank: number, entry: Entry, };

/**
 * Each player's best run, best first.
 */
export type Rankings = { entries: Array<Placed>, 
/**
 * On all pages.
 */
players: number, page: number, pages: number, };

/**
 * The body of every answer that is not a success.
 */
export type Refusal = { error: Failure, };

export type RulesetInfo = { fingerprint: string, name: string, current: boolean, };

export type PoolDie = { faces: [number, number, number, number, number, number], material: Card | null, };

export type SharedEcho = { name: string, dice: number, relics: Array<Card>, keystones: Array<Card>, 
/**
 * What the game imports.
 */
share_code: string, };

/**
 * A Cycle modifier that was taken.
 */
export type Stacked = { times_taken: number, 
/**
 * 0 once a one-Cycle modifier has run out.
 */
in_force: number, id: string, name: string, icon: string, text: string, 
/**
 * Of a relic that has been tempered. The first release did not store it.
 */
level?: number, };

export type Winner = { entry: Entry, echo: SharedEcho, };

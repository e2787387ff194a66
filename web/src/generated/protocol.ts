// Written by `cargo xtask generate`. Do not edit.

/**
 * `endless` achievements are earned only in Endless Mode, and the others only in the standard run.
 */
export type AchievementGroup = "dungeon" | "curse" | "endless";

export type AchievementView = { group: AchievementGroup, skill_points: number, 
/**
 * The name of the cosmetic that it unlocks.
 */
cosmetic: Text | null, progress: number, target: number, 
/**
 * Milliseconds since 1970.
 */
unlocked_at: number | null, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

/**
 * A request that changes the profile, or begins a run.
 */
export type Action = { "type": "new_run", 
/**
 * Needed, except for a challenge, which has its own.
 */
archetype?: Id, seed?: string, 
/**
 * 0, unless given.
 */
difficulty?: number, challenge?: Id, } | { "type": "new_sandbox", archetype: Id, with?: Sandbox, seed?: string, } | { "type": "new_daily_run" } | { "type": "move_run" } | { "type": "to_title" } | { "type": "learn_skill", skill: Id, } | { "type": "forget_skill", skill: Id, } | { "type": "reset_skills" } | { "type": "set_name", name: string, } | { "type": "unlock_all", on: boolean, } | { "type": "wear", kind: CosmeticKind, cosmetic?: Id, } | { "type": "import_echo", echo: EchoInput, } | { "type": "restore_echo", id: number, } | { "type": "duel", build: number, against?: number, echo?: EchoInput, seed?: string, } | { "type": "import_pack", base64: string, } | { "type": "switch_pack", id: string, on: boolean, } | { "type": "move_pack", id: string, to: number, } | { "type": "remove_pack", id: string, } | { "type": "set_board", address: string, } | { "type": "submit_run", run: number, } | { "type": "withdraw_run", run: number, } | { "type": "settle_run", run: number, verdict: BoardVerdict, } | { "type": "import_profile", id: string, };

export type AfflictionView = { kind: Interference, name: Text, text: Text, 
/**
 * This one included.
 */
turns: number, dice: DiceSet, 
/**
 * The name of the sealed hand or the silenced relic.
 */
subject: Text | null, };

/**
 * A whole quantity such as HP, gold or damage.
 *
 * Arithmetic stops at zero and at 2^53 − 1, the largest integer that JavaScript holds exactly.
 */
export type Amount = number;

export type ArchetypeEntry = { story: Text, hp: Amount, relic: Card, knack: Card | null, 
/**
 * What its echo makes of the knack.
 */
curse_form: Card | null, tint: Tint, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type BoardEntry = { 
/**
 * From 1, in the order and among the entries asked for.
 */
rank: number, run: number, name: Text, title: Text | null, archetype: Portrait, difficulty: number, 
/**
 * With the Cycles cleared, the floor and the total damage.
 */
score: RunScore, 
/**
 * The last one entered.
 */
cycle: number, best_hand: Amount, modifiers: Array<ModifierView>, standing: Standing, 
/**
 * Milliseconds since 1970.
 */
updated_at: number, };

export type BoardOrder = "score" | "depth" | "damage" | "best_hand" | "newest";

/**
 * A board's latest answer to a submission, as the page reports it.
 */
export type BoardVerdict = { "state": "accepted", entry: string, } | { "state": "refused", 
/**
 * In the board's English.
 */
message: string, 
/**
 * The board's name for the kind of refusal. The first release did not note it.
 */
code?: string, } | { "state": "dropped" };

export type BoardView = { 
/**
 * With no closing slash; empty until the player sets one.
 */
address: string, 
/**
 * The fingerprint of this game's current ruleset.
 */
rules: string, 
/**
 * The profile's public key.
 */
player: string, 
/**
 * The name that submissions are signed with; none until the player has chosen one.
 */
name: string | null, 
/**
 * The runs that wait to be sent, oldest first.
 */
outbox: Array<number>, };

export type BoonCard = { has_price: boolean, 
/**
 * The deed that it waits for.
 */
unlocked_by: Id | null, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

/**
 * A number for each rarity.
 */
export type ByRarity = { common: number, uncommon: number, rare: number, };

/**
 * A piece of content, with its rules text.
 */
export type Card = { id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type CareerView = { 
/**
 * The setting that opens all content and every difficulty.
 */
unlocks_all: boolean, ladders: Array<LadderView>, deeds: Array<DeedView>, challenges_won: Array<Id>, 
/**
 * Held, or on offer.
 */
relics_seen: Array<Id>, relics_won_with: Array<Id>, };

export type CarvingView = { 
/**
 * What a face becomes.
 */
value: Face, 
/**
 * How many are still to be carved; each takes one `take_upgrade`.
 */
faces: number, 
/**
 * For each die, the positions of the faces that can take it.
 */
open: Array<Array<number>>, };

export type Ceremony = { panels: Array<Panel>, 
/**
 * The archetype of the echo that dissolves.
 */
fallen: Portrait, 
/**
 * The winner's first two.
 */
relics: Array<Card>, };

export type ChallengeEntry = { story: Text, archetype: Id, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type Chance = { 
/**
 * 0 to 1.
 */
chance: number, text: Text, };

export type Codex = { relics: Array<RelicEntry>, materials: Array<MaterialEntry>, enemies: Array<EnemyEntry>, consumables: Array<Card>, events: Array<EventEntry>, archetypes: Array<ArchetypeEntry>, skills: Array<Card>, modifiers: Array<Card>, achievements: Array<Card>, combos: Array<ComboEntry>, hands: Array<HandEntry>, glossary: Array<Term>, boons: Array<BoonCard>, 
/**
 * From level 1 up.
 */
difficulties: Array<Card>, challenges: Array<ChallengeEntry>, deeds: Array<DeedEntry>, };

export type CombatView = { rank: Rank, turn: number, 
/**
 * The dead keep their places.
 */
enemies: Array<EnemyView>, 
/**
 * A null is a stolen die.
 */
dice: Pool, 
/**
 * Held through the latest reroll, or kept from the last turn.
 */
held: DiceSet, 
/**
 * They stay through a reroll and cannot be held.
 */
locked: DiceSet, 
/**
 * Holding them does not count against the limit.
 */
free_holds: DiceSet, 
/**
 * They stand for any face.
 */
wild: DiceSet, 
/**
 * They will skip the next turn's first roll.
 */
kept: DiceSet, 
/**
 * An effect has marked them for this turn.
 */
marked: DiceSet, hold_limit: number, rerolls_left: number, block: Amount, statuses: Array<StatusView>, interference: Array<AfflictionView>, 
/**
 * Consumables that are still at work.
 */
boons: Array<Card>, combo: ComboView | null, 
/**
 * The damage of every attack shown, before block.
 */
incoming: Amount, 
/**
 * What each enemy hit has gained because the fight has gone on too long.
 */
enrage: Amount, curse: CurseView | null, };

export type ComboEntry = { elements: Array<Element>, 
/**
 * What it does for The Curse.
 */
echo_text: Text, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type ComboView = { dice: DiceSet, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

/**
 * One decision of the player. Every position is counted from 0.
 */
export type Command = { "type": "enter", node: number, } | { "type": "reroll", hold: DiceSet, } | { "type": "score", hand: Hand, target: number, parry: boolean, } | { "type": "use_consumable", slot: number, die?: number, target?: number, } | { "type": "use_relic", slot: number, die?: number, target?: number, } | { "type": "discard_consumable", slot: number, } | { "type": "take_relic", choice: number, 
/**
 * The relic to give up; needed exactly when every slot is full and the choice is new.
 */
replace?: number, } | { "type": "skip_relics" } | { "type": "take_consumable" } | { "type": "buy", item: number, 
/**
 * The relic to temper, or the one to give up for a new one when every slot is full.
 */
slot?: number, } | { "type": "rest" } | { "type": "temper", slot: number, } | { "type": "regain_parry" } | { "type": "choose", option: number, } | { "type": "leave" } | { "type": "continue_endless" } | { "type": "claim_victory" } | { "type": "choose_modifier", choice: number, } | { "type": "end_run" } | { "type": "abandon" } | { "type": "take_upgrade", choice: number, 
/**
 * For an upgrade that changes a die, the die and the face.
 */
die?: number, face?: number, } | { "type": "move_relic", from: number, to: number, } | { "type": "sell_relic", slot: number, } | { "type": "restock" } | { "type": "carve" } | { "type": "take_boon", choice: number, } | { "type": "use_knack", die?: number, target?: number, };

export type ContributionView = { 
/**
 * How much less the run's hands would have been worth without it.
 */
worth: Amount, 
/**
 * Added to hands.
 */
block: Amount, 
/**
 * How often it was used, or acted outside a hand's arithmetic.
 */
firings: Amount, } & ({ "kind": "relic", relic: RelicCard, kept: boolean, } | { "kind": "level", level: LevelView, } | { "kind": "material", material: Portrait, });

export type CosmeticKind = "dice" | "board" | "title";

export type CosmeticView = { id: Id, name: Text, kind: CosmeticKind, 
/**
 * How it is unlocked.
 */
text: Text, unlocked: boolean, worn: boolean, };

export type Countdown = { 
/**
 * Until it attacks, this turn included.
 */
turns: number, limit: number, 
/**
 * What each hit would deal now.
 */
damage: Amount, hits: number, 
/**
 * A countdown can be delayed once.
 */
delayed: boolean, };

/**
 * The damage that can still reach The Curse.
 */
export type Crown = { 
/**
 * In each turn.
 */
limit: Amount, 
/**
 * In this one.
 */
left: Amount, };

/**
 * How long the page shows each part of The Curse's turn at normal speed.
 */
export type CurseTiming = { roll_ms: number, hand_ms: number, interference_ms: number, };

export type CurseView = { echo: EchoView, 
/**
 * Whose build this is, in a sentence.
 */
provenance: Text, phase: number, phases: number, timing: CurseTiming, 
/**
 * Plays before the fight.
 */
reveal: Array<Panel>, };

/**
 * What a Cycle does to the dungeon, before modifiers.
 */
export type CycleOutlook = { cycle: number, 
/**
 * Enemy HP as a percentage of the standard run's.
 */
hp_percent: Amount, damage_bonus: Amount, turn_limit_drop: number, min_turn_limit: number, gold_percent: Amount, relic_rarity: ByRarity, 
/**
 * Each newer kind of interference that is in reach, with the first act that it reaches.
 */
interference: Array<[Interference, number]>, 
/**
 * That a fight of Act 1 or 2 is one of a later act's.
 */
climb_chance: Decimal, };

export type CycleSummary = { cycle: number, this_cycle: Figures, total_damage: Amount, unlocks: Array<CosmeticView>, score_for_stopping: RunScore, 
/**
 * On the first floor of the next Cycle.
 */
score_for_falling: RunScore, };

/**
 * How the player has done in one day's run.
 */
export type DailyResult = { day: Day, 
/**
 * Runs that have ended.
 */
attempts: number, best_run: number, best_score: Amount, };

export type DailyView = { day: Day, 
/**
 * When the next daily run takes its place, in milliseconds since 1970.
 */
ends_at: number, 
/**
 * When boards stop taking it.
 */
closes_at: number, archetype: Portrait, skills: Array<Card>, keystones: Array<Card>, echo: EchoView, 
/**
 * None until a run of this day has ended.
 */
result: DailyResult | null, };

/**
 * A day in UTC, written like `2026-12-25`.
 */
export type Day = string;

/**
 * A number with at most four decimal places, held exactly.
 */
export type Decimal = number;

/**
 * One thing that an enemy is about to do.
 */
export type Deed = { text: Text, } & ({ "kind": "attack", damage: Amount, hits: number, } | { "kind": "hand", forecast: Forecast, } | { "kind": "interfere", interference: Interference, count: Amount, } | { "kind": "block", amount: Amount, } | { "kind": "heal", amount: Amount, } | { "kind": "buff", status: Status, stacks: Amount, } | { "kind": "debuff", status: Status, stacks: Amount, } | { "kind": "summon" } | { "kind": "wait" } | { "kind": "other" });

export type DeedEntry = { unlocks: Array<Card>, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type DeedView = { 
/**
 * The best of any one run.
 */
progress: number, target: number, unlocks: Array<Card>, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

/**
 * Some of the dice of a pool, by position. In JSON it is a list of positions, counted from 0.
 */
export type DiceSet = number[];

/**
 * `die` and `face` are positions, as in `take_upgrade`. The change need not be on offer.
 */
export type DieChangeInput = { "kind": "carving", die: number, face: number, value: Face, } | { "kind": "material", die: number, material: Id, };

export type DieView = { faces: [Face, Face, Face, Face, Face, Face], material: Id | null, 
/**
 * That material's card.
 */
made_of: Portrait | null, 
/**
 * What the material has gained by growing.
 */
charges: Amount, };

export type Download = { 
/**
 * A name to save it under.
 */
name: string, text: string, };

/**
 * What a relic becomes on The Curse.
 */
export type EchoCategory = "stat_boost" | "triggered" | "untranslatable";

export type EchoInput = { "text": string } | { "base64": string };

export type EchoView = { nameplate: Text, recap: Text, name: Text, 
/**
 * Only the Fallen Hero has one.
 */
story: Text | null, archetype: Portrait, max_hp: Amount, 
/**
 * The damage that its crown lets through each turn, if it wears one.
 */
crown: Amount | null, dice_count: number, skill_points: number, reroll_budget: number, elemental_chance: Decimal, 
/**
 * Each kind that it can use, with its weight.
 */
interference: Array<[Interference, number]>, 
/**
 * The ids of the relics that work for it.
 */
relics: Array<Id>, keystones: Array<Id>, 
/**
 * "Their Relics", with what each does for The Curse.
 */
relic_cards: Array<Card>, keystone_cards: Array<Card>, 
/**
 * What it makes of its archetype's knack.
 */
form: Card | null, 
/**
 * Every relic of the build, as the player knew it.
 */
stored_relics: Array<Card>, 
/**
 * Those of them that do not work for it, each with the reason as its text.
 */
sleeping_relics: Array<Card>, 
/**
 * How many sleep, and why; none if all of them work.
 */
sleep_note: Text | null, 
/**
 * Whether the Fallen Hero is standing in.
 */
fallback: boolean, warnings: Array<Text>, 
/**
 * None for an echo that has no file.
 */
export: Export | null, };

export type Element = "fire" | "ice" | "lightning" | "wind";

export type Ending = { "kind": "victory" } | { "kind": "fell", by: Id | null, } | { "kind": "abandoned" } | { "kind": "retired" } | { "kind": "duel_won" };

export type EnemyEntry = { act: number, rank: Rank, minion: boolean, tint: Tint, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type EnemyStats = { hp: Amount, 
/**
 * Of each hit.
 */
damage: Amount, 
/**
 * The turns from one attack to the next.
 */
turn_limit: number, gold: Amount, };

export type EnemyView = { gait: Gait, rank: Rank, hp: Amount, max_hp: Amount, block: Amount, statuses: Array<StatusView>, 
/**
 * What is always true of it; may be empty.
 */
traits: Text, summoned: boolean, 
/**
 * Only The Curse wears one.
 */
crown: Crown | null, 
/**
 * None for The Curse and for the dead.
 */
countdown: Countdown | null, 
/**
 * None for the dead.
 */
intent: IntentView | null, 
/**
 * Every hand that can be scored against it, most damage first; none if it cannot be targeted.
 */
offers: Array<OfferView>, scaling: Scaling, tint: Tint, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type ErrorCode = "malformed_request" | "illegal_command" | "stale_revision" | "invalid_echo" | "invalid_pack" | "invalid_replay" | "replay_not_open" | "invalid_profile" | "profile_not_open" | "storage_failed";

export type EventEntry = { story: Text, tint: Tint, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type EventResult = { option: number, story: Text, 
/**
 * May be empty.
 */
text: Text, };

export type EventView = { id: Id, name: Text, icon: string, tint: Tint, story: Text, options: Array<OptionView>, 
/**
 * Once an option is chosen, there is nothing to do but `leave`.
 */
result: EventResult | null, };

export type Export = { json: string, share_code: string, };

/**
 * What a die shows, 1 to 6.
 */
export type Face = number;

export type Failure = { code: ErrorCode, message: Text, 
/**
 * For `invalid_echo` and `invalid_pack`, every fault.
 */
faults?: Array<Text>, };

export type Family = "high_die" | "pairs" | "set" | "house" | "straight";

export type Figures = { 
/**
 * HP really removed from enemies that were not summoned.
 */
damage: Amount, enemies: Amount, combos: Amount, };

export type FloorStart = { cycle: number, floor: number, room: Room, 
/**
 * The step that enters its room.
 */
step: number, };

export type FloorSummary = { cycle: number, floor: number, room: Room, hp: Amount, max_hp: Amount, gold: Amount, 
/**
 * Dealt on this floor.
 */
damage: Amount, };

/**
 * What The Curse's next hand can deal, over every roll that it might make. Its combo comes on
 * top.
 */
export type Forecast = { least: Amount, most: Amount, mean: Amount, };

/**
 * How a figure idles, lunges and falls, and what mark its attack leaves.
 */
export type Gait = "march" | "loom" | "prowl" | "hover" | "writhe" | "flicker";

export type GameEvent = RunEvent | ProfileEvent;

export type HallEntryView = { id: number, origin: HallOrigin, 
/**
 * The player's win whose build it has, however it came here.
 */
generation: number | null, echo: EchoView, 
/**
 * Milliseconds since 1970; 0 if unknown.
 */
crowned_at: number, reigning: boolean, 
/**
 * Whether it is a build of the player's own, which a duel can be fought with.
 */
playable: boolean, beat: Rival | null, beaten_by: Rival | null, runs_ended: number, 
/**
 * Of the win; none for an echo that was imported or found.
 */
difficulty: number | null, };

export type HallOrigin = { "kind": "won", generation: number, run: number, } | { "kind": "imported" } | { "kind": "found" };

export type HallView = { 
/**
 * The Curse that the next run will meet.
 */
throne: EchoView, 
/**
 * Newest first.
 */
entries: Array<HallEntryView>, page: number, pages: number, 
/**
 * Why no duel can begin now.
 */
duel_refusal: Text | null, 
/**
 * While a run is on: when a change of the throne would apply.
 */
throne_delay: Text | null, };

/**
 * In order of rank, lowest first.
 */
export type Hand = "high_die" | "pair" | "two_pair" | "three_of_a_kind" | "small_straight" | "full_house" | "large_straight" | "four_of_a_kind" | "three_pair" | "grand_house" | "two_triples" | "grand_straight" | "five_of_a_kind" | "four_pair" | "castle" | "two_quads" | "six_of_a_kind" | "seven_of_a_kind" | "eight_of_a_kind";

export type HandEntry = { id: Hand, name: Text, text: Text, rank: number, chips: Amount, mult: Decimal, mirrored_chips: Amount, mirrored_mult: Decimal, 
/**
 * Faces that make it.
 */
example: Array<number>, };

/**
 * A hand that can be scored now against one enemy, and what will surely follow from it up to the
 * next roll: combos, triggers, Burn and the enemies' moves.
 */
export type HandOffer = { score: Score, steps: Array<Step>, 
/**
 * What the target would lose to the hand itself, after its block.
 */
hp_taken: Amount, 
/**
 * The block that the player would gain from what the target's crown stops of the hand.
 */
crown_block: Amount, 
/**
 * What the target would lose in all.
 */
total_taken: Amount, 
/**
 * Whether the target would die, and not rise again.
 */
lethal: boolean, 
/**
 * Whether the target would lose all its HP, but rise again.
 */
rises: boolean, 
/**
 * The HP that the player would lose in all.
 */
unblocked: Amount, 
/**
 * The same, by how it is lost.
 */
losses: Array<Loss>, 
/**
 * Whether the player would die.
 */
fatal: boolean, 
/**
 * Whether these figures leave out something that hangs on chance, such as The Curse's hand.
 */
has_chance: boolean, };

/**
 * How HP was lost.
 */
export type Harm = "hand" | "attack" | "effect" | "burn" | "price";

export type HeldConsumable = { usage: Usage, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type HeldRelic = { 
/**
 * Its text one level up; none if it cannot be tempered.
 */
tempered_text: Text | null, 
/**
 * Whether it is at its top level.
 */
mastered: boolean, 
/**
 * What the shop pays for it; none unless it can be sold now.
 */
sale_price: Amount | null, charges: Amount, 
/**
 * For a relic with a limit.
 */
uses_left: number | null, silenced: boolean, 
/**
 * None for a relic that works by itself.
 */
usage: Usage | null, level: number, 
/**
 * The builds that it serves.
 */
builds: Array<string>, build_names: Array<Text>, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type HeroStats = { dice: number, rerolls: number, hold_limit: number, max_parries: number, relic_slots: number, consumable_slots: number, 
/**
 * That a rolled die has an element.
 */
element_chance: Decimal, relic_choices: number, 
/**
 * After a common fight.
 */
upgrade_choices: number, 
/**
 * Multiplies the gold of fights, treasure and skipped relics.
 */
gold_gain: Decimal, };

export type HistoryView = { runs: Array<RunRecordView>, page: number, pages: number, };

export type HoldView = { hold: DiceSet, 
/**
 * Of the strongest hand, if every later hold is the best one.
 */
expected_damage: number, 
/**
 * 0 to 1, if every later hold is chosen for that hand. Hands that cannot come are left out.
 */
chances: { [key in Hand]?: number }, };

/**
 * The name of a piece of content, such as `loaded_dice`.
 *
 * It is held inline, so it copies without allocating, and a save that holds it
 * stays readable under other rules data.
 */
export type Id = string;

export type IntentView = { name: Text, deeds: Array<Deed>, };

export type Interference = "lock" | "steal" | "jam" | "hex" | "crack" | "douse" | "chaos" | "chain_lock" | "corrupt" | "seal" | "silence";

export type KnackView = { charges: Amount, usage: Usage, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

/**
 * How far one archetype has climbed.
 */
export type LadderView = { archetype: Id, 
/**
 * The highest difficulty that it has won; none before its first win.
 */
best_win: number | null, 
/**
 * The lowest that it has yet to win, or else the top one.
 */
next: number, 
/**
 * The highest that a run can begin at.
 */
open: number, };

export type LastBlow = { text: Text, 
/**
 * The dice that The Curse scored, if the blow came of its hand.
 */
dice: Array<Face>, };

export type LeaderboardView = { entries: Array<BoardEntry>, page: number, pages: number, };

/**
 * A family of hands at one level.
 */
export type LevelView = { family: Family, name: Text, 
/**
 * From 0.
 */
level: number, 
/**
 * What all those levels add to each of its hands.
 */
chips: Amount, mult: Decimal, hands: Array<Hand>, text: Text, };

/**
 * HP that the player will lose in one way.
 */
export type Loss = { harm: Harm, hp: Amount, };

export type MapView = { floors: number, lanes: number, 
/**
 * `enter` names a node by its position here.
 */
nodes: Array<NodeView>, 
/**
 * The nodes entered so far.
 */
path: Array<number>, 
/**
 * The nodes that can be entered next.
 */
open: Array<number>, };

export type MaterialEntry = { 
/**
 * The deed that it waits for.
 */
unlocked_by: Id | null, tint: Tint, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type MaterialView = { 
/**
 * The dice that can take it.
 */
open: Array<number>, tint: Tint, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type ModifierChoice = { 
/**
 * The Cycle that the choice is for.
 */
cycle: number, options: Array<ModifierOption>, 
/**
 * What the player gains with the Cycle, whichever is taken; may be empty.
 */
reward: Text, outlook: CycleOutlook, };

export type ModifierOption = { times_taken: number, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type ModifierView = { times_taken: number, 
/**
 * 0 once a one-Cycle modifier has run out.
 */
in_force: number, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

/**
 * What the player must name to use a tool.
 */
export type Needs = { die: boolean, target: boolean, };

/**
 * Something to begin another run for.
 */
export type NextGoal = { 
/**
 * For a deed: the best figure so far, and its target.
 */
progress: [number, number] | null, unlocks: Array<Card>, 
/**
 * What `new_run` should be given, where the goal depends on it.
 */
archetype: Id | null, difficulty: number | null, challenge: Id | null, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type NodeView = { 
/**
 * Of the act, from 1.
 */
floor: number, lane: number, room: Room, exits: Array<number>, 
/**
 * Who waits in a boss's room or on the throne.
 */
boss: Portrait | null, };

export type OddsView = { 
/**
 * The strongest hand as the dice lie.
 */
standing_damage: Amount, 
/**
 * None when scoring now beats every hold.
 */
best_hold: DiceSet | null, 
/**
 * Every legal hold, best first. Empty with no reroll left.
 */
holds: Array<HoldView>, 
/**
 * Whether there is no `caveat`.
 */
exact: boolean, 
/**
 * Why the figures are an estimate; none when they are exact. Combos are never counted.
 */
caveat: Text | null, };

export type OfferView = { hand: Hand, name: Text, 
/**
 * Of its family.
 */
level: number, strike: HandOffer, 
/**
 * None with no Parry charge left.
 */
parry: HandOffer | null, };

export type Op = "base" | "pips" | "chips" | "mult" | "times" | "plus" | "cap" | "pierce" | "parry" | "block" | "hp_cost" | "crown";

export type OpenedProfile = { 
/**
 * For `import_profile`.
 */
id: string, summary: ProfileSummary, };

export type OptionView = { label: Text, 
/**
 * What it asks for and surely does; may be empty.
 */
text: Text, 
/**
 * Empty unless it is a gamble.
 */
chances: Array<Chance>, refusal: Text | null, };

/**
 * What a run, a replay or a board's entry says of a pack.
 */
export type PackLabel = { id: string, name: string, version: string, };

/**
 * A pack's Fluent file. The page has its own messages in it too.
 */
export type PackText = { tag: string, messages: string, };

export type PackView = { description: string, on: boolean, id: string, name: string, version: string, };

export type PacksView = { 
/**
 * Those that the game was started with, by `--pack`. They are always on, and come first.
 */
given: Array<PackView>, 
/**
 * The profile's, in the order in which they apply.
 */
kept: Array<PackView>, 
/**
 * Fields that two packs both change, and content that can never do anything.
 */
warnings: Array<string>, };

export type Panel = { scene: PanelScene, caption: Text | null, };

export type PanelScene = "throne" | "relics" | "rise" | "dissolve" | "kneel" | "deeds" | "name";

/**
 * The text of each SVG, by the name that an `icon` gives. Draw one only as an image.
 */
export type PicturesView = { 
/**
 * Of the ruleset. They take the place of the game's icons of the same names.
 */
own: { [key in string]: string }, 
/**
 * Of the profile's other packs, for past runs.
 */
idle: { [key in string]: string }, };

/**
 * The dice on the table. A stolen die leaves a gap, so the others keep their positions.
 */
export type Pool = Array<{ face: Face, element: Element | null, } | null>;

/**
 * A whole turn against no enemy. Combos, and elements that come by chance, are left out.
 */
export type PoolOddsView = { 
/**
 * Of the strongest hand, if every hold is the best one.
 */
mean_hand: number, 
/**
 * 0 to 1, if every hold is chosen for that hand. Hands that cannot come are left out.
 */
chances: { [key in Hand]?: number }, 
/**
 * False when so many dice differ that the figures come from seeded samples.
 */
exact: boolean, };

/**
 * An archetype, an enemy or a material, as it is drawn.
 */
export type Portrait = { tint: Tint, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type ProfileEvent = { "type": "skill_points_earned", amount: number, total: number, } | { "type": "achievement_unlocked", achievement: AchievementView, } | { "type": "cosmetic_unlocked", cosmetic: CosmeticView, } | { "type": "deed_done", deed: DeedView, } | { "type": "difficulty_unlocked", archetype: Text, level: number, } | { "type": "echo_saved", name: Text, notes?: Array<string>, };

export type ProfileInput = { "text": string } | { "base64": string } | "uploaded" | { "replaced": number };

/**
 * The main figures of a profile, for a player to recognise it by.
 */
export type ProfileSummary = { name: string, runs: number, wins: number, has_run_on: boolean, 
/**
 * The address of its public board; empty for none.
 */
board: string, 
/**
 * When it was exported or replaced, in milliseconds since 1970.
 */
saved_at: number, };

export type ProfileView = { name: Text, title: Text | null, dice_skin: Id | null, board_theme: Id | null, skill_points: SkillPoints, runs: number, wins: number, best_cycle: number, 
/**
 * Rises with each profile import, which makes every earlier reply stale.
 */
imports: number, 
/**
 * Changes with the profile's packs, which makes the codex stale.
 */
pack_changes: number, };

export type PromptView = { 
/**
 * Plays before the prompt.
 */
ceremony: Ceremony, heading: Text, lines: [Text, Text], continue_label: Text, claim_label: Text, 
/**
 * Until the player has answered the prompt once.
 */
tooltip: Text | null, 
/**
 * The command whose button has the focus.
 */
default: "claim_victory" | "continue_endless", 
/**
 * Already paid, whichever is chosen.
 */
skill_points: number, 
/**
 * That this build is the next boss, if it is.
 */
succession: Text | null, outlook: CycleOutlook, };

/**
 * A request that changes nothing.
 */
export type Query = { "type": "look" } | { "type": "legal" } | { "type": "hint", 
/**
 * Whether it means to go on into Endless. Once there, it always does.
 */
endless?: boolean, } | { "type": "odds", target?: number, } | { "type": "pool_odds", change?: DieChangeInput, } | { "type": "codex", 
/**
 * A fingerprint, such as `view.run.other_rules`; the current ruleset's, unless given.
 */
rules?: string, } | { "type": "skills" } | { "type": "achievements" } | { "type": "wardrobe" } | { "type": "career" } | { "type": "packs" } | { "type": "history", page?: number, 
/**
 * Every level, unless given.
 */
difficulty?: number, } | { "type": "run_record", id: number, } | { "type": "hall", page?: number, 
/**
 * Only the player's wins at this level; every echo, unless given.
 */
difficulty?: number, } | { "type": "show_echo", echo?: EchoInput, } | { "type": "leaderboard", order?: BoardOrder, archetype?: Id, 
/**
 * Each level has a list of its own; 0, unless given.
 */
difficulty?: number, 
/**
 * Any part of a player's name.
 */
name?: string, page?: number, } | { "type": "open_replay", replay: ReplayInput, } | { "type": "replay_step", id: string, step: number, } | { "type": "replay_odds", id: string, step: number, target?: number, } | { "type": "export_replay", run: number, } | { "type": "board" } | { "type": "submission", run: number, } | { "type": "export_profile", replaced?: number, } | { "type": "replaced_profiles" } | { "type": "upload", offset: number, base64: string, } | { "type": "open_profile", file: ProfileInput, };

export type Rank = "common" | "elite" | "boss";

/**
 * Where a run stands with the public board.
 */
export type Ranking = { 
/**
 * The fingerprint of its ruleset, which has lists of its own.
 */
rules: string, 
/**
 * Why it cannot be submitted; none if it can.
 */
unranked: Text | null, 
/**
 * Whether it is in the outbox.
 */
waiting: boolean, 
/**
 * What became of it when it was last sent.
 */
receipt: Receipt | null, };

export type Rarity = "common" | "uncommon" | "rare";

export type Receipt = { 
/**
 * The address that the run was sent to.
 */
board: string, verdict: BoardVerdict, };

export type RelicCard = { level: number, 
/**
 * The builds that it serves.
 */
builds: Array<string>, build_names: Array<Text>, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type RelicChoice = { level: number, 
/**
 * The builds that it serves.
 */
builds: Array<string>, build_names: Array<Text>, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, 
/**
 * Why not, if it cannot be.
 */
refusal: Text | null, 
/**
 * Not empty when the command needs one of these slots named.
 */
slots: Array<number>, };

export type RelicEntry = { 
/**
 * At level 2; none if it cannot be tempered.
 */
tempered_text: Text | null, echo_category: EchoCategory, 
/**
 * What it does for The Curse.
 */
echo_text: Text | null, builds: Array<string>, build_names: Array<Text>, 
/**
 * The only archetype that it is offered to.
 */
archetype: Id | null, 
/**
 * The deed that it waits for.
 */
unlocked_by: Id | null, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type ReplayFrame = { step: number, 
/**
 * The command that led here; none at step 0.
 */
command: Command | null, 
/**
 * What that command did.
 */
events: Array<RunEvent>, 
/**
 * Its `profile` is the watcher's.
 */
view: View, 
/**
 * What the player did from here; none at the last step.
 */
next: Command | null, };

export type ReplayInput = { "run": number } | { "text": string } | { "base64": string };

export type ReplayView = { 
/**
 * Names it in `replay_step` and `replay_odds`.
 */
id: string, 
/**
 * What the replay claims; proved, unless it is `unplayable`.
 */
summary: RunSummary, 
/**
 * The last step. Step 0 is the start, and each command makes one more.
 */
steps: number, 
/**
 * Empty if it is `unplayable`.
 */
floor_starts: Array<FloorStart>, unplayable: Unplayable | null, };

export type Reply = { ok: boolean, revision: number, error?: Failure, events?: Array<GameEvent>, 
/**
 * Also sent with a `stale_revision` error, for the client to catch up by.
 */
view?: View, commands?: Array<Command>, hint?: Command, odds?: OddsView, pool_odds?: PoolOddsView, codex?: Codex, 
/**
 * With `codex`.
 */
pictures?: PicturesView, 
/**
 * With `codex`: the Fluent files of the packs that are on, in order.
 */
pack_texts?: Array<PackText>, 
/**
 * With `codex`: the names of titles and rulesets, by the English in which a board gives them.
 */
board_names?: { [key in string]: Text }, packs?: PacksView, skills?: SkillsView, achievements?: Array<AchievementView>, wardrobe?: Array<CosmeticView>, career?: CareerView, history?: HistoryView, run_record?: RunRecordView, hall?: HallView, echo?: EchoView, leaderboard?: LeaderboardView, replay?: ReplayView, frame?: ReplayFrame, file?: Download, board?: BoardView, 
/**
 * The body to post to the board, as it is.
 */
submission?: string, opened_profile?: OpenedProfile, replaced_profiles?: Array<ProfileSummary>, };

export type RestView = { 
/**
 * What resting would really heal.
 */
healing: Amount, 
/**
 * The relics that can be tempered.
 */
temper_slots: Array<number>, regain_parry_refusal: Text | null, 
/**
 * How many faces `carve` turns to a value of the player's choice; none under rules without it.
 */
carving_faces: number | null, };

export type RestockView = { price: Amount, refusal: Text | null, };

export type RewardView = { 
/**
 * Already paid.
 */
gold: Amount, 
/**
 * Already in the player's slots.
 */
found: Array<Card>, 
/**
 * Consumables that there was no room for; `take_consumable` takes the first.
 */
waiting: Array<Card>, take_consumable_refusal: Text | null, 
/**
 * `take_upgrade` takes one of these, and `leave` passes them by.
 */
upgrades: Array<UpgradeView>, 
/**
 * Choices of upgrades that come after this one.
 */
more_upgrades: number, 
/**
 * While there are any, one must be taken or all skipped before `leave`.
 */
relics: Array<RelicChoice>, 
/**
 * Choices of relics that come after this one.
 */
more_choices: number, skip_gold: Amount, };

export type Rival = { 
/**
 * Its entry in the Hall, if it has one.
 */
id: number | null, name: Text, };

export type Room = "fight" | "elite" | "event" | "shop" | "rest" | "treasure" | "boss" | "curse";

/**
 * Figures such as `hp` and `gold` are the new totals.
 */
export type RunEvent = { "type": "cycle_started", cycle: number, hp: Amount, } | { "type": "act_started", act: number, } | { "type": "floor_entered", floor: number, room: Room, } | { "type": "floor_ended", summary: FloorSummary, } | { "type": "fight_started", rank: Rank, } | { "type": "turn_started", turn: number, } | { "type": "rolled", by: Side, dice: Pool, rolled: DiceSet, reroll: boolean, } | { "type": "held", by: Side, dice: DiceSet, } | { "type": "dice_changed", dice: Pool, changed: DiceSet, } | { "type": "rerolls_changed", rerolls: number, } | { "type": "hand_scored", by: Side, target: Side, score: Score, steps: Array<Step>, } | { "type": "combo_triggered", by: Side, combo: Id, dice: DiceSet, } | { "type": "triggered", owner: Side, source: Source, } | { "type": "enemy_acted", enemy: number, name: string, attack: boolean, } | { "type": "damaged", who: Side, harm: Harm, lost: Amount, blocked: Amount, hp: Amount, block: Amount, } | { "type": "healed", who: Side, amount: Amount, hp: Amount, } | { "type": "block_changed", who: Side, gained: Amount, block: Amount, } | { "type": "status_changed", who: Side, status: Status, gained: boolean, stacks: Amount, } | { "type": "delayed", enemy: number, } | { "type": "hastened", enemy: number, } | { "type": "interfered", by: Side, kind: Interference, dice: DiceSet, } | { "type": "interference_resisted", kind: Interference, } | { "type": "cleansed" } | { "type": "summoned", enemy: number, id: Id, } | { "type": "died", who: Side, } | { "type": "phase_started", phase: number, } | { "type": "fight_won", rank: Rank, turns: number, hp_lost: Amount, } | { "type": "curse_defeated", cycle: number, } | { "type": "gold_changed", change: number, gold: Amount, } | { "type": "max_hp_changed", hp: Amount, max_hp: Amount, } | { "type": "parries_changed", parries: number, } | { "type": "relic_gained", id: Id, } | { "type": "relic_tempered", id: Id, level: number, } | { "type": "relic_lost", id: Id, } | { "type": "relic_used", id: Id, } | { "type": "consumable_gained", id: Id, } | { "type": "consumable_used", id: Id, } | { "type": "option_chosen", event: Id, } | { "type": "purchased", price: Amount, } | { "type": "modifier_taken", id: Id, } | { "type": "crown_stopped", stopped: Amount, } | { "type": "level_gained", family: Family, level: number, } | { "type": "relic_moved", id: Id, from: number, to: number, } | { "type": "restocked", price: Amount, } | { "type": "die_carved", die: number, face: number, value: Face, } | { "type": "material_gained", die: number, id: Id, } | { "type": "material_lost", die: number, id: Id, } | { "type": "boon_taken", id: Id, } | { "type": "knack_used", archetype: Id, } | { "type": "run_ended", ending: Ending, };

export type RunRecordView = { 
/**
 * 0 for a duel, and at the end of a replay.
 */
id: number, 
/**
 * Milliseconds since 1970.
 */
started_at: number, played_seconds: number, 
/**
 * For its floors and bosses; achievements pay their own.
 */
skill_points_earned: number, achievements: Array<AchievementView>, ranking: Ranking, 
/**
 * For a run that ended in a fall.
 */
last_blow: LastBlow | null, 
/**
 * What each relic, material and family's levels added. Empty for a run of the first release.
 */
contributions: Array<ContributionView>, seed: string, 
/**
 * The day whose daily run it was.
 */
daily: Day | null, difficulty: number, challenge: Card | null, boon: Card | null, packs: Array<PackLabel>, ending: Ending, 
/**
 * How and where it ended, in a sentence.
 */
epitaph: Text, 
/**
 * Whether the standard run was won.
 */
won: boolean, 
/**
 * The last one entered.
 */
cycle: number, score: RunScore, figures: Figures, best_hand: Amount, archetype: Portrait, 
/**
 * Empty under rules whose dice never change.
 */
pool: Array<DieView>, relics: Array<RelicCard>, keystones: Array<Card>, skill_points_spent: number, modifiers: Array<ModifierView>, 
/**
 * The route, with HP and damage by floor. Empty in a list.
 */
floors: Array<FloorSummary>, };

/**
 * A run's score, with its arithmetic.
 */
export type RunScore = { cycles_cleared: number, per_cycle: Amount, cycle_points: Amount, 
/**
 * Reached in the last Cycle.
 */
floor: number, per_floor: Amount, floor_points: Amount, damage: Amount, damage_divisor: number, damage_points: Amount, total: Amount, };

/**
 * The summary that a run's record and its replay share.
 */
export type RunSummary = { seed: string, 
/**
 * The day whose daily run it was.
 */
daily: Day | null, difficulty: number, challenge: Card | null, boon: Card | null, packs: Array<PackLabel>, ending: Ending, 
/**
 * How and where it ended, in a sentence.
 */
epitaph: Text, 
/**
 * Whether the standard run was won.
 */
won: boolean, 
/**
 * The last one entered.
 */
cycle: number, score: RunScore, figures: Figures, best_hand: Amount, archetype: Portrait, 
/**
 * Empty under rules whose dice never change.
 */
pool: Array<DieView>, relics: Array<RelicCard>, keystones: Array<Card>, skill_points_spent: number, modifiers: Array<ModifierView>, 
/**
 * The route, with HP and damage by floor. Empty in a list.
 */
floors: Array<FloorSummary>, };

export type RunView = { 
/**
 * The fingerprint of the ruleset that it is played under, unless that is the current one.
 */
other_rules?: string, 
/**
 * 0 for the standard run.
 */
cycle: number, act: number, act_name: Text, 
/**
 * Of the Cycle, 1 to 45; 0 before its first room.
 */
floor: number, room: Room | null, 
/**
 * A sandbox is one too: both are practice.
 */
is_duel: boolean, is_sandbox: boolean, packs: Array<PackLabel>, 
/**
 * The day whose daily run this is.
 */
daily: Day | null, difficulty: number, 
/**
 * The rule of each level up to that one.
 */
difficulty_rules: Array<Card>, challenge: Card | null, 
/**
 * What `take_boon` chooses from. Empty once one is taken, or the first room is entered.
 */
boon_offer: Array<BoonCard>, boon: Card | null, knack: KnackView | null, archetype: Portrait, hp: Amount, max_hp: Amount, gold: Amount, parries: number, stats: HeroStats, 
/**
 * The dice that a turn rolls. In a fight, a die past these was added by an effect and is plain.
 */
pool: Array<DieView>, 
/**
 * Changed dice that sit out while the pool is smaller, as under Dice Famine.
 */
set_aside: Array<DieView>, 
/**
 * Whether these rules have carving and materials.
 */
dice_change: boolean, carved_faces: number, 
/**
 * The most that there can be; none under rules with no limit.
 */
carving_cap: number | null, relics: Array<HeldRelic>, 
/**
 * Whether these rules have `move_relic`.
 */
relics_move: boolean, 
/**
 * Every family that can gain levels; none under rules without them.
 */
levels: Array<LevelView>, 
/**
 * The most hand levels that the player can have in all.
 */
level_cap: number, consumables: Array<HeldConsumable>, keystones: Array<Card>, modifiers: Array<ModifierView>, 
/**
 * Whether hands take the values of the opposite rank.
 */
mirrored: boolean, 
/**
 * If the run ended here.
 */
score: Amount, damage_dealt: Amount, map: MapView, };

export type Sandbox = { 
/**
 * Held after the archetype's own. One that is named again is tempered.
 */
relics?: Array<Id>, 
/**
 * From the left. The others are plain.
 */
dice?: Array<StartingDie>, 
/**
 * The first fight. With none, the run begins on the map.
 */
enemies?: Array<Id>, };

/**
 * How an enemy's figures came about, for the debug overlay.
 */
export type Scaling = { base: EnemyStats, act_hp_mult: Decimal, act_damage_bonus: Amount, cycle_hp_percent: Amount, cycle_damage_bonus: Amount, turn_limit_drop: number, 
/**
 * After the act and the Cycle, before modifiers.
 */
scaled: EnemyStats, };

export type Score = { hand: Hand, dice: DiceSet, parry: boolean, 
/**
 * Of the scoring dice, retriggers included.
 */
pips: Amount, 
/**
 * The table's chips, the pips and every bonus.
 */
chips: Amount, mult: Decimal, 
/**
 * Chips × mult × every multiplier, rounded down once.
 */
worth: Amount, 
/**
 * What the target is dealt, before its block.
 */
damage: Amount, block: Amount, 
/**
 * For hexed dice.
 */
hp_cost: Amount, 
/**
 * Whether it ignores the target's block.
 */
pierces: boolean, };

export type ShopView = { wares: Array<WareView>, 
/**
 * None in a shop that does not restock.
 */
restock: RestockView | null, };

export type Side = "hero" | { "enemy": number };

export type SkillNode = { cost: number, at: [number, number], 
/**
 * Any one of these opens the node.
 */
after: Array<Id>, keystone: boolean, 
/**
 * The nodes that cannot be learned together with this one.
 */
excludes: Array<Id>, 
/**
 * What a keystone does for The Curse.
 */
echo_text: Text | null, learned: boolean, 
/**
 * Why a node that is not learned cannot be.
 */
refusal: Text | null, id: Id, name: Text, icon: string, text: Text, rarity: Rarity | null, };

export type SkillPoints = { earned: number, spent: number, 
/**
 * What can still be spent, under the cap.
 */
available: number, cap: number, };

export type SkillsView = { points: SkillPoints, 
/**
 * Why nothing can be changed now.
 */
locked: Text | null, nodes: Array<SkillNode>, };

/**
 * The piece of content, or the rule, that caused something.
 */
export type Source = { kind: SourceKind, id: Id, };

export type SourceKind = "archetype" | "skill" | "modifier" | "relic" | "consumable" | "combo" | "enemy" | "event" | "term" | "material" | "knack" | "boon" | "difficulty" | "challenge";

export type Standing = "fell" | "retired" | "abandoned" | "interrupted" | "in_progress";

export type StartingDie = { 
/**
 * 1 to 6, unless given.
 */
faces?: [Face, Face, Face, Face, Face, Face], material?: Id, };

/**
 * A status stacks, and ends with the fight.
 */
export type Status = "burn" | "weak" | "exposed" | "might" | "regen" | "ward" | "tailwind";

export type StatusView = { status: Status, stacks: Amount, name: Text, text: Text, harmful: boolean, };

/**
 * One line of a hand's arithmetic, with the running chips and mult after it.
 */
export type Step = { source: Source, op: Op, amount: Decimal, 
/**
 * The die that is counted, for `pips`, or whose material this is.
 */
die: number | null, chips: Amount, mult: Decimal, };

/**
 * It is serialised in the language that is applied. Its fields are in English.
 */
export type Term = { 
/**
 * Statuses, interference and elements have their protocol names.
 */
id: Id, name: Text, text: Text, };

/**
 * Words for a player, in no language yet. It is displayed in English, and serialised in English
 * unless [`Language::applied_to`] says otherwise.
 *
 * ```
 * use bonecrown_rules::{Language, text};
 *
 * let refusal = text!("refusal-too-dear", price = 30_u32);
 * assert_eq!(refusal.to_string(), "That costs 30 gold.");
 *
 * let source = "refusal-too-dear = Das kostet { $price } Gold.";
 * let german = Language::new("de", &[source], Language::english());
 * assert_eq!(german.write(&refusal), "Das kostet 30 Gold.");
 * ```
 */
export type Text = string;

/**
 * The palette that a figure is drawn in.
 */
export type Tint = "bone" | "blood" | "ember" | "frost" | "storm" | "gale" | "venom" | "shadow" | "gold" | "iron" | "spirit" | "earth";

/**
 * Why a replay cannot be stepped.
 */
export type Unplayable = { "kind": "other_rules", message: Text, } | { "kind": "false_claim", message: Text, };

export type UpgradeView = { refusal: Text | null, } & ({ "kind": "relic", relic: RelicCard, } | { "kind": "consumable", consumable: Card, } | { "kind": "temper" } | { "kind": "heal", hp: Amount, } | { "kind": "level", level: LevelView, } | { "kind": "gold", gold: Amount, } | { "kind": "carving", carving: CarvingView, } | { "kind": "material", material: MaterialView, });

export type Usage = { 
/**
 * Why it cannot be used now.
 */
refusal: Text | null, needs: Needs, 
/**
 * The dice that it can be used on, if it needs one.
 */
dice: Array<number>, };

export type View = { 
/**
 * During a run and at its end.
 */
run?: RunView, profile: ProfileView, 
/**
 * Messages for the player that need no answer.
 */
notices: Array<Text>, 
/**
 * If the save was found damaged since the game was opened, what was done about it.
 */
recovery?: Text, 
/**
 * Tells one recovery from another, in any language.
 */
recovery_key?: string, 
/**
 * While a run is on under another ruleset than the current one: what `move_run` would cost.
 */
move_warning?: Text, } & ({ "screen": "title", echo: EchoView, daily: DailyView, 
/**
 * Each archetype as a new run would begin, with the skills that are learned.
 */
archetypes: Array<Portrait>, } | { "screen": "map" } | { "screen": "combat", combat: CombatView, } | { "screen": "reward", reward: RewardView, } | { "screen": "shop", shop: ShopView, } | { "screen": "rest", rest: RestView, } | { "screen": "event", event: EventView, } | { "screen": "endless_prompt", prompt: PromptView, } | { "screen": "modifier_choice", choice: ModifierChoice, } | { "screen": "cycle_complete", summary: CycleSummary, choice: ModifierChoice, } | { "screen": "run_over", record: RunRecordView, 
/**
 * As on the title screen.
 */
archetypes: Array<Portrait>, 
/**
 * That this run's build is the next boss, if it is.
 */
succession: Text | null, 
/**
 * Those that this run has done.
 */
deeds: Array<DeedView>, 
/**
 * None after a duel, and once there is nothing left to do.
 */
next_goal: NextGoal | null, });

export type WareView = { price: Amount, sold: boolean, } & ({ "kind": "relic", relic: RelicCard, } | { "kind": "consumable", consumable: Card, } | { "kind": "temper" } | { "kind": "heal", hp: Amount, } | { "kind": "level", level: LevelView, } | { "kind": "gold", gold: Amount, } | { "kind": "carving", carving: CarvingView, } | { "kind": "material", material: MaterialView, }) & { 
/**
 * Why not, if it cannot be.
 */
refusal: Text | null, 
/**
 * Not empty when the command needs one of these slots named.
 */
slots: Array<number>, };

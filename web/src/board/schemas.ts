// Schemas for a board's responses. Anyone may run a board, so every response is validated.
import * as v from 'valibot';
import type * as Board from '../generated/board';

/** Far longer than anything that a real board sends, and short enough to draw. */
const LONGEST_TEXT = 2000;
const LONGEST_NAME = 100;
const LONGEST_LIST = 500;

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((date) => !Number.isNaN(Date.parse(date))),
);
/** It goes into the path of a request. */
const entryId = v.pipe(v.string(), v.regex(/^[\w-]{1,128}$/));

function list<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.maxLength(LONGEST_LIST));
}

/** Cards are drawn by id, so no id may come twice. */
function cardList<Item extends Board.Card>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    list(item),
    v.check((cards) => new Set(cards.map(({ id }) => id)).size === cards.length),
  );
}

const card = v.object({ id: name, name, icon: text, text });

const face = v.pipe(count, v.minValue(1), v.maxValue(6));
const die = v.object({
  faces: v.strictTuple([face, face, face, face, face, face]),
  material: v.nullable(card),
});

const entry = v.object({
  id: entryId,
  player: text,
  name,
  title: v.nullable(name),
  rules: text,
  day: v.nullable(day),
  archetype: card,
  // A board of the first release sends neither.
  packs: v.optional(list(v.object({ id: name, name, version: name })), []),
  difficulty: v.optional(count, 0),
  score: count,
  cycles_cleared: count,
  cycle: count,
  floor: count,
  damage: count,
  best_hand: count,
  won: v.boolean(),
  submitted_at: count,
});

const placed = v.object({ rank: count, entry });

const echo = v.object({
  name: text,
  dice: count,
  relics: cardList(card),
  keystones: cardList(card),
  share_code: v.string(),
});

export type Schema<Shape> = v.GenericSchema<unknown, Shape>;

export type Info = Pick<Board.BoardInfo, 'rules' | 'past_rules' | 'rulesets' | 'today'>;

const ruleset = v.object({ fingerprint: name, name, current: v.boolean() });

export const info: Schema<Info> = v.object({
  rules: text,
  past_rules: list(text),
  // A board of the first release lists none.
  rulesets: v.optional(list(ruleset), []),
  today: day,
});

export const accepted: Schema<Board.Accepted> = v.object({
  entry,
  duplicate: v.boolean(),
  best: v.nullable(placed),
});

export const rankings: Schema<Board.Rankings> = v.object({
  entries: list(placed),
  players: count,
  page: count,
  pages: count,
});

export const ownRank: Schema<Board.OwnRank> = v.object({
  best: v.nullable(placed),
  players: count,
});

export const entryDetail: Schema<Board.EntryDetail> = v.object({
  entry,
  replay_hidden_until: v.nullable(count),
  epitaph: text,
  modifiers: cardList(v.object({ ...card.entries, times_taken: count, in_force: count })),
  relics: cardList(card),
  keystones: cardList(card),
  // A board of the first release sends none of these three.
  lang: v.optional(name, 'en'),
  boon: v.optional(v.nullable(card), null),
  pool: v.optional(list(die), []),
  echo: v.nullable(echo),
});

export const echoes: Schema<Board.Echoes> = v.object({
  echoes: list(v.object({ entry, echo })),
  page: count,
  pages: count,
});

/** Any code is taken, since a newer board may have more of them. */
const code = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME)), '');

export const refusal = v.object({ error: v.object({ code, message: text, retry: v.boolean() }) });

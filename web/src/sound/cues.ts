import type {
  Action,
  Codex,
  Command,
  Ending,
  GameEvent,
  Room,
  Status,
  View,
} from '../generated/protocol';
import type { Effect } from './effects';
import type { PlayOptions } from './synth/synth';

export interface Cue extends PlayOptions {
  effect: Effect;
}

/** What is on the screen as an event is shown. */
export interface Surroundings {
  view: View | null;
  codex: Codex | null;
}

type Type = GameEvent['type'];
type EventOf<Kind extends Type> = Extract<GameEvent, { type: Kind }>;
type Sounds = Effect | Cue | (Effect | Cue)[] | null;
type Rule<Kind extends Type> = Sounds | ((event: EventOf<Kind>, around: Surroundings) => Sounds);

/** The Curse's dice sound this many semitones below the player's. */
const COLD = -5;
const HARMFUL: Status[] = ['burn', 'weak', 'exposed'];

const DOORS: Partial<Record<Room, Effect>> = {
  shop: 'shop',
  rest: 'camp',
  treasure: 'chest',
  event: 'omen',
};

const ENDINGS: Record<Ending['kind'], Effect> = {
  victory: 'crowned',
  retired: 'crowned',
  duel_won: 'victory',
  fell: 'defeat',
  abandoned: 'defeat',
};

/** Louder and deeper, the greater its share of the victim's health. */
function blow({ who, harm, lost, blocked }: EventOf<'damaged'>, { view }: Surroundings): Sounds {
  if (lost === 0) return 'blocked';
  if (harm === 'burn') return 'burn';
  const enemies = view?.screen === 'combat' ? view.combat.enemies : [];
  const victim = who === 'hero' ? view?.run : enemies[who.enemy];
  const weight = Math.sqrt(Math.min(1, lost / (victim?.max_hp ?? lost)));
  const dealt = weight < 0.4 ? 'graze' : weight < 0.8 ? 'blow' : 'smash';
  const cue: Cue = {
    effect: who === 'hero' ? 'hurt' : dealt,
    gain: 0.6 + weight * 0.4,
    pitch: 2 - weight * 4,
  };
  return blocked > 0 ? [cue, { effect: 'blocked', gain: 0.5 }] : cue;
}

/** The sound of every event. A null is silent on purpose. */
export const EVENT_SOUNDS: { [Kind in Type]: Rule<Kind> } = {
  cycle_started: 'descent',
  act_started: 'descent',
  floor_entered: ({ room }) => DOORS[room] ?? null,
  floor_ended: 'parchment',
  fight_started: ({ rank }) => (rank === 'common' ? 'fight' : rank),
  // The roll that follows has a sound.
  turn_started: null,
  rolled: ({ by, rolled }) => ({
    effect: 'roll',
    pitch: by === 'hero' ? 0 : COLD,
    gain: Math.min(1, 0.5 + rolled.length / 10),
  }),
  // The player's holds were heard as they were made.
  held: ({ by }) => (by === 'hero' ? null : { effect: 'hold', pitch: COLD }),
  dice_changed: 'turn_die',
  // Whatever changed them has a sound.
  rerolls_changed: null,
  hand_scored: ({ score }) => (score.parry ? 'parry' : null),
  combo_triggered: ({ combo }, { codex }) => [
    'combo',
    ...new Set(codex?.combos.find(({ id }) => id === combo)?.elements),
  ],
  triggered: 'trigger',
  enemy_acted: ({ attack }) => (attack ? 'lunge' : 'scheme'),
  damaged: blow,
  healed: ({ amount }) => (amount > 0 ? 'heal' : null),
  block_changed: ({ gained }) => (gained > 0 ? 'guard' : null),
  status_changed: ({ gained, status }) =>
    gained ? (HARMFUL.includes(status) ? 'bane' : 'boon') : null,
  delayed: 'delay',
  hastened: 'hasten',
  interfered: ({ kind }) => kind,
  interference_resisted: ['guard', 'cleanse'],
  cleansed: 'cleanse',
  summoned: 'summon',
  died: ({ who }) => (who === 'hero' ? 'fallen' : 'slain'),
  phase_started: 'phase',
  fight_won: ({ rank }) => (rank === 'boss' ? 'victory' : 'won'),
  curse_defeated: 'victory',
  gold_changed: ({ change }) => (change > 0 ? 'gold' : 'pay'),
  max_hp_changed: 'vigour',
  // A Parry spent rings with its hand, and one regained outside a fight rings here.
  parries_changed: (_, { view }) =>
    view?.screen === 'combat' ? null : { effect: 'parry', gain: 0.6 },
  relic_gained: 'relic',
  relic_tempered: 'temper',
  relic_lost: 'loss',
  relic_used: 'invoke',
  knack_used: 'invoke',
  boon_taken: 'pact',
  consumable_gained: 'pocket',
  consumable_used: 'quaff',
  option_chosen: 'choose',
  purchased: 'buy',
  modifier_taken: 'pact',
  // It was heard as the hand was counted.
  crown_stopped: null,
  level_gained: 'temper',
  relic_moved: 'choose',
  restocked: 'parchment',
  die_carved: 'turn_die',
  material_gained: 'temper',
  material_lost: 'crack',
  run_ended: ({ ending }) => ENDINGS[ending.kind],
  skill_points_earned: ({ amount }) => (amount > 0 ? 'skill' : null),
  achievement_unlocked: 'achievement',
  cosmetic_unlocked: 'unlock',
  deed_done: 'unlock',
  difficulty_unlocked: 'unlock',
  // It comes with the victory sting.
  echo_saved: null,
};

export function eventCues(event: GameEvent, around: Surroundings): Cue[] {
  const rule = EVENT_SOUNDS[event.type] as Rule<Type> | undefined;
  const sounds = typeof rule === 'function' ? rule(event, around) : rule;
  return [sounds ?? []]
    .flat()
    .map((sound) => (typeof sound === 'string' ? { effect: sound } : sound));
}

/** For commands whose events do not tell what was done. */
const COMMAND_SOUNDS: Partial<Record<(Command | Action)['type'], Effect>> = {
  enter: 'footsteps',
  rest: 'rest',
  discard_consumable: 'loss',
  learn_skill: 'skill',
  forget_skill: 'loss',
  reset_skills: 'loss',
  wear: 'pocket',
  import_echo: 'omen',
};

export function commandCues({ type }: Command | Action): Cue[] {
  const effect = COMMAND_SOUNDS[type];
  return effect ? [{ effect }] : [];
}

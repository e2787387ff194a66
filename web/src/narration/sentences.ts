import type { Codex, GameEvent, Pool, SourceKind, View } from '../generated/protocol';
import { listed } from '../text/format';
import { mark } from '../text/marks';
import { marked, series } from '../text/messages';
import { handName, sourceName } from '../ui/codex-lookup';
import { arithmetic } from './arithmetic';
import { FighterNames } from './fighter-names';
import { markedName } from './source-names';

/** One thing that happened, as both the combat log and a screen reader tell it. */
export interface Sentence {
  event: GameEvent;
  /** Marked. */
  text: string;
  /** The sum behind a hand, marked. */
  working?: string;
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

function face(die: Pool[number]): string {
  if (!die) return marked('narration-no-face');
  return marked('narration-face', { face: die.face, element: die.element ?? 'none' });
}

export function faces(dice: Pool): string {
  return series(dice.map(face));
}

function positions(dice: number[]): string {
  const numbers = listed(dice.map((die) => mark(String(die + 1), 'number')));
  return marked('narration-positions', { count: dice.length, numbers });
}

function termName(id: string, codex: Codex | null): string {
  return markedName(codex, { kind: 'term', id });
}

function rolled({ by, dice, rolled, reroll }: EventOf<'rolled'>, names: FighterNames): string {
  const roll = { ...names.subject(by), faces: faces(dice), count: rolled.length };
  return reroll ? marked('narration-rerolled', roll) : marked('narration-rolled', roll);
}

function held({ by, dice }: EventOf<'held'>, names: FighterNames): string {
  if (dice.length === 0) return marked('narration-held-nothing', names.subject(by));
  return marked('narration-held', { ...names.subject(by), dice: positions(dice) });
}

function scored(
  { by, target, score }: EventOf<'hand_scored'>,
  names: FighterNames,
  codex: Codex | null,
): string {
  const play = {
    ...names.subject(by),
    hand: handName(codex, score.hand),
    target: names.subject(target).who,
    damage: score.damage,
  };
  return score.parry ? marked('narration-parried', play) : marked('narration-scored', play);
}

function statusChanged(
  { who, status, stacks, gained }: EventOf<'status_changed'>,
  names: FighterNames,
  codex: Codex | null,
): string | null {
  const change = { ...names.subject(who), status: termName(status, codex), stacks };
  if (stacks === 0) return marked('narration-status-ended', change);
  return gained ? marked('narration-status', change) : null;
}

function interfered(
  { by, kind, dice }: EventOf<'interfered'>,
  names: FighterNames,
  codex: Codex | null,
): string {
  const deed = { ...names.subject(by), name: termName(kind, codex) };
  if (dice.length === 0) return marked('narration-interfered', deed);
  return marked('narration-interfered-with-dice', { ...deed, dice: positions(dice) });
}

function damaged(
  { who, harm, lost, blocked, hp }: EventOf<'damaged'>,
  names: FighterNames,
): string {
  const blow = { ...names.subject(who), harm, lost, blocked, hp };
  if (blocked === 0) return marked('narration-damaged', blow);
  if (lost === 0) return marked('narration-blocked-all', blow);
  return marked('narration-damaged-through-block', blow);
}

function goldChanged({ change, gold }: EventOf<'gold_changed'>): string {
  const purse = { amount: Math.abs(change), gold };
  return change < 0 ? marked('narration-gold-lost', purse) : marked('narration-gold-gained', purse);
}

function ofFight(event: GameEvent, names: FighterNames, codex: Codex | null): string | null {
  switch (event.type) {
    case 'turn_started':
      return marked('narration-turn', { turn: event.turn });
    case 'rolled':
      return rolled(event, names);
    case 'held':
      return held(event, names);
    case 'dice_changed':
      return marked('narration-dice-changed', { faces: faces(event.dice) });
    case 'rerolls_changed':
      return marked('narration-rerolls', { count: event.rerolls });
    case 'hand_scored':
      return scored(event, names, codex);
    case 'combo_triggered': {
      const name = sourceName(codex, { kind: 'combo', id: event.combo });
      return marked('narration-combo', { ...names.subject(event.by), name });
    }
    case 'triggered':
      return marked('narration-triggered', { name: markedName(codex, event.source) });
    case 'enemy_acted': {
      const { enemy, name, attack } = event;
      return marked('narration-enemy-acted', { enemy: names.enemy(enemy), name, attack });
    }
    case 'block_changed':
      if (event.gained === 0) return null;
      return marked('narration-block-gained', { ...names.subject(event.who), block: event.gained });
    case 'status_changed':
      return statusChanged(event, names, codex);
    case 'delayed':
      return marked('narration-delayed', { enemy: names.enemy(event.enemy) });
    case 'hastened':
      return marked('narration-hastened', { enemy: names.enemy(event.enemy) });
    case 'interfered':
      return interfered(event, names, codex);
    case 'interference_resisted':
      return marked('narration-resisted', { name: termName(event.kind, codex) });
    case 'cleansed':
      return marked('narration-cleansed');
    case 'summoned':
      return marked('narration-summoned', { enemy: names.enemy(event.enemy) });
    case 'died':
      return marked('narration-died', names.subject(event.who));
    case 'crown_stopped':
      return marked('narration-crown-stopped', { damage: event.stopped });
    case 'phase_started':
      return marked('narration-curse-rises');
    case 'fight_won':
      return marked('narration-won', { turns: event.turns });
    default:
      return null;
  }
}

function ofFortunes(event: GameEvent, names: FighterNames, codex: Codex | null): string | null {
  const named = (kind: SourceKind, id: string): { name: string } => ({
    name: sourceName(codex, { kind, id }),
  });
  switch (event.type) {
    case 'damaged':
      return damaged(event, names);
    case 'healed': {
      const { who, amount, hp } = event;
      return marked('narration-healed', { ...names.subject(who), amount, hp });
    }
    case 'gold_changed':
      return goldChanged(event);
    case 'max_hp_changed':
      return marked('narration-max-hp', { max: event.max_hp });
    case 'parries_changed':
      return marked('narration-parries', { count: event.parries });
    case 'relic_gained':
      return marked('narration-gained', named('relic', event.id));
    case 'relic_tempered':
      return marked('narration-tempered', { ...named('relic', event.id), level: event.level });
    case 'relic_lost':
      return marked('narration-lost', named('relic', event.id));
    case 'relic_moved':
      return marked('narration-moved', { ...named('relic', event.id), slot: event.to + 1 });
    case 'level_gained':
      return marked('narration-level-gained', { family: event.family, level: event.level });
    case 'die_carved':
      return marked('narration-carved', { die: event.die + 1, value: event.value });
    case 'material_gained':
      return marked('narration-material-gained', {
        ...named('material', event.id),
        die: event.die + 1,
      });
    case 'material_lost':
      return marked('narration-material-lost', {
        ...named('material', event.id),
        die: event.die + 1,
      });
    case 'restocked':
      return marked('narration-restocked');
    case 'relic_used':
      return marked('narration-used', named('relic', event.id));
    case 'consumable_gained':
      return marked('narration-gained', named('consumable', event.id));
    case 'consumable_used':
      return marked('narration-used', named('consumable', event.id));
    case 'knack_used':
      return marked('narration-used', named('knack', event.archetype));
    case 'boon_taken':
      return marked('narration-boon-taken', named('boon', event.id));
    case 'modifier_taken':
      return marked('narration-modifier-taken', named('modifier', event.id));
    default:
      return null;
  }
}

/** A reply's events in words. `stage` is a view of the fight that they belong to, if any. */
export function sentences(events: GameEvent[], stage: View, codex: Codex | null): Sentence[] {
  const names = new FighterNames(stage.screen === 'combat' ? stage.combat.enemies : []);
  return events.flatMap((event) => {
    if (event.type === 'summoned') {
      names.summon(event.enemy, sourceName(codex, { kind: 'enemy', id: event.id }));
    }
    const text = ofFight(event, names, codex) ?? ofFortunes(event, names, codex);
    if (text === null) return [];
    if (event.type !== 'hand_scored') return { event, text };
    return { event, text, working: arithmetic(event.score, event.steps, codex) };
  });
}

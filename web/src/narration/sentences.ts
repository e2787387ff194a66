import type { Codex, GameEvent, Pool, SourceKind, View } from '../generated/protocol';
import { handName, sourceName, termTip } from '../ui/codex-lookup';
import { counted, exact, humanised, listed } from '../text/format';
import { arithmetic } from './arithmetic';
import { FighterNames } from './fighter-names';

/** One thing that happened, as both the combat log and a screen reader tell it. */
export interface Sentence {
  event: GameEvent;
  text: string;
  /** The sum behind a hand. */
  working?: string;
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

export function faces(dice: Pool): string {
  return dice
    .map((die) => (die ? [die.face, die.element].filter(Boolean).join(' ') : 'none'))
    .join(', ');
}

function positions(dice: number[]): string {
  return `${dice.length === 1 ? 'die' : 'dice'} ${listed(dice.map((die) => String(die + 1)))}`;
}

function rolled({ by, dice, rolled, reroll }: EventOf<'rolled'>, names: FighterNames): string {
  if (!reroll) return `${names.does(by, 'roll')} ${faces(dice)}.`;
  return `${names.does(by, 'reroll')} ${counted(rolled.length, 'die', 'dice')}: now ${faces(dice)}.`;
}

function damaged(
  { who, harm, lost, blocked, hp }: EventOf<'damaged'>,
  names: FighterNames,
): string {
  if (lost === 0 && blocked > 0) return `${names.does(who, 'block')} all ${exact(blocked)}.`;
  const loss = `${names.does(who, harm === 'price' ? 'pay' : 'lose')} ${exact(lost)} HP`;
  const cause = harm === 'burn' ? ' to Burn' : '';
  const guard = blocked > 0 ? ` after blocking ${exact(blocked)}` : '';
  return `${loss}${cause}${guard}, leaving ${exact(hp)}.`;
}

function ofFight(event: GameEvent, names: FighterNames, codex: Codex | null): string | null {
  const term = (id: string): string => termTip(codex, id).title;
  const enemy = (position: number): string => names.name({ enemy: position });
  switch (event.type) {
    case 'turn_started':
      return `Turn ${event.turn}.`;
    case 'rolled':
      return rolled(event, names);
    case 'held':
      return `${names.does(event.by, 'hold')} ${event.dice.length ? positions(event.dice) : 'nothing'}.`;
    case 'dice_changed':
      return `Your dice are now ${faces(event.dice)}.`;
    case 'rerolls_changed':
      return `You have ${counted(event.rerolls, 'reroll')}.`;
    case 'hand_scored': {
      const { hand, parry, damage } = event.score;
      const played = `${handName(codex, hand)}${parry ? ' as a Parry' : ''}`;
      return `${names.does(event.by, 'score')} ${played} against ${names.name(event.target)} for ${exact(damage)} damage.`;
    }
    case 'combo_triggered':
      return `${names.does(event.by, 'trigger')} the combo ${sourceName(codex, { kind: 'combo', id: event.combo })}.`;
    case 'triggered':
      return `${sourceName(codex, event.source)} takes effect.`;
    case 'enemy_acted':
      return `${enemy(event.enemy)} ${event.attack ? 'attacks with' : 'uses'} ${event.name}.`;
    case 'block_changed':
      if (event.gained === 0) return null;
      return `${names.does(event.who, 'gain')} ${exact(event.gained)} block.`;
    case 'status_changed':
      if (event.stacks > 0 && !event.gained) return null;
      return `${names.does(event.who, 'now have', 'now has')} ${event.stacks > 0 ? exact(event.stacks) : 'no'} ${term(event.status)}.`;
    case 'delayed':
      return `${enemy(event.enemy)} is delayed by a turn.`;
    case 'hastened':
      return `${enemy(event.enemy)} will attack sooner.`;
    case 'interfered':
      return `${names.does(event.by, 'inflict')} ${term(event.kind)}${event.dice.length ? ` on ${positions(event.dice)}` : ''}.`;
    case 'interference_resisted':
      return `You resist ${term(event.kind)}.`;
    case 'cleansed':
      return 'You are cleansed.';
    case 'summoned':
      return `${enemy(event.enemy)} is summoned.`;
    case 'died':
      return `${names.does(event.who, 'fall')}.`;
    case 'crown_stopped':
      return `The crown stops ${exact(event.stopped)} damage.`;
    case 'phase_started':
      return 'The Curse rises again.';
    case 'fight_won':
      return `You win the fight in ${counted(event.turns, 'turn')}.`;
    default:
      return null;
  }
}

function ofFortunes(event: GameEvent, names: FighterNames, codex: Codex | null): string | null {
  const named = (kind: SourceKind, id: string): string => sourceName(codex, { kind, id });
  switch (event.type) {
    case 'damaged':
      return damaged(event, names);
    case 'healed':
      return `${names.does(event.who, 'heal')} ${exact(event.amount)} HP, to ${exact(event.hp)}.`;
    case 'gold_changed':
      return `You ${event.change < 0 ? 'part with' : 'gain'} ${exact(Math.abs(event.change))} gold, and have ${exact(event.gold)}.`;
    case 'max_hp_changed':
      return `Your max HP is now ${exact(event.max_hp)}.`;
    case 'parries_changed':
      return `You have ${counted(event.parries, 'Parry', 'Parries')}.`;
    case 'relic_gained':
      return `You gain ${named('relic', event.id)}.`;
    case 'relic_tempered':
      return `${named('relic', event.id)} is tempered to level ${event.level}.`;
    case 'relic_lost':
      return `You lose ${named('relic', event.id)}.`;
    case 'relic_moved':
      return `${named('relic', event.id)} moves to slot ${event.to + 1}.`;
    case 'level_gained':
      return `Your ${humanised(event.family)} hands reach level ${event.level}.`;
    case 'die_carved':
      return `You carve a face of ${positions([event.die])} to ${event.value}.`;
    case 'material_gained':
      return `Your ${positions([event.die])} turns to ${named('material', event.id)}.`;
    case 'material_lost':
      return `Your ${positions([event.die])} is no longer ${named('material', event.id)}.`;
    case 'restocked':
      return 'The shop puts out new goods.';
    case 'relic_used':
      return `You use ${named('relic', event.id)}.`;
    case 'consumable_gained':
      return `You gain ${named('consumable', event.id)}.`;
    case 'consumable_used':
      return `You use ${named('consumable', event.id)}.`;
    case 'knack_used':
      return `You use ${named('knack', event.archetype)}.`;
    case 'boon_taken':
      return `You take the boon ${named('boon', event.id)}.`;
    case 'modifier_taken':
      return `You take the modifier ${named('modifier', event.id)}.`;
    default:
      return null;
  }
}

/** A reply's events in plain words. `stage` is a view of the fight that they belong to, if any. */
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

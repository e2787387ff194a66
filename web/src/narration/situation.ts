import type { CombatView, EnemyView, RunView, View } from '../generated/protocol';
import { counted, exact } from '../text/format';
import { FighterNames } from './fighter-names';
import { promised } from './promised';
import { faces } from './sentences';

const SCREEN_NAMES: Record<View['screen'], string> = {
  title: 'Title',
  map: 'Map',
  combat: 'Fight',
  reward: 'Reward',
  shop: 'Shop',
  rest: 'Rest site',
  event: 'Event',
  endless_prompt: 'The throne is yours',
  modifier_choice: 'Modifier selection',
  cycle_complete: 'Cycle complete',
  run_over: 'The run is over',
};

export function screenName(view: View): string {
  const offersBoons = view.screen === 'map' && view.run?.boon_offer.length;
  return offersBoons ? 'Choose a boon' : SCREEN_NAMES[view.screen];
}

function threat({ hp, block, intent, countdown }: EnemyView, name: string): string {
  const guard = block > 0 ? `, ${exact(block)} block` : '';
  const deeds = intent?.deeds.map(({ text }) => text).join(' ') ?? '';
  const later = countdown && countdown.turns > 1 ? ` Attacks in ${countdown.turns} turns.` : '';
  return `${name}, ${exact(hp)} HP${guard}: ${deeds}${later}`;
}

/** What each living enemy is about to do, and the interference on the dice. */
export function threats({ enemies, interference }: CombatView): string[] {
  const names = new FighterNames(enemies);
  const ailments = new Set(interference.map(({ name }) => name));
  return [
    ...enemies.flatMap((enemy, position) =>
      enemy.hp > 0 ? threat(enemy, names.name({ enemy: position })) : [],
    ),
    ...(ailments.size > 0 ? [`You are under ${Array.from(ailments).join(', ')}.`] : []),
  ];
}

/** What can be done with the dice as they lie. */
export function prospects({ enemies, rerolls_left }: CombatView): string {
  const best = enemies.find(({ offers }) => offers.length > 0)?.offers[0];
  const hand = best
    ? `Best hand: ${best.name}, ${exact(promised(best.strike).damage)} damage. `
    : '';
  return `${hand}${counted(rerolls_left, 'reroll')} left.`;
}

function whereabouts({ act_name, floor, hp, max_hp }: RunView): string {
  return `${act_name}, ${floor > 0 ? `floor ${floor}` : 'the gate'}. You have ${exact(hp)} of ${exact(max_hp)} HP.`;
}

/** What a screen reader says when a screen opens. */
export function arrival(view: View): string {
  const name = `${screenName(view)}.`;
  if (view.screen === 'run_over') return `${name} ${view.record.epitaph}`;
  return view.run ? `${name} ${whereabouts(view.run)}` : name;
}

/** Describes a screen in full, for when its events were not narrated. */
export function overview(view: View): string[] {
  if (view.screen !== 'combat') return [arrival(view)];
  const { combat } = view;
  const dice = `Turn ${combat.turn}. Your dice are ${faces(combat.dice)}.`;
  return [arrival(view), dice, ...threats(combat), prospects(combat)];
}

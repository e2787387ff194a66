import type { CombatView, EnemyView, RunView, View } from '../generated/protocol';
import { paragraph, series, t } from '../text/messages';
import { FighterNames } from './fighter-names';
import { promised } from './promised';
import { faces } from './sentences';

export function screenName(view: View): string {
  const offersBoons = view.screen === 'map' && view.run?.boon_offer.length;
  return offersBoons ? t('narration-screen-boon') : t('narration-screen', { screen: view.screen });
}

function threat({ hp, block, intent, countdown }: EnemyView, enemy: string): string {
  const deeds = paragraph(intent?.deeds.map(({ text }) => text) ?? []);
  const turns = countdown?.turns ?? 0;
  return paragraph([
    t('narration-threat', { enemy, hp, block, deeds }),
    turns > 1 && t('narration-attacks-later', { turns }),
  ]);
}

/** What each living enemy is about to do, and the interference on the dice. */
export function threats({ enemies, interference }: CombatView): string[] {
  const names = new FighterNames(enemies);
  const ailments = new Map(interference.map(({ kind, name }) => [kind, name]));
  return [
    ...enemies.flatMap((enemy, position) =>
      enemy.hp > 0 ? threat(enemy, names.enemy(position)) : [],
    ),
    ...(ailments.size > 0
      ? [t('narration-afflicted', { names: series([...ailments.values()]) })]
      : []),
  ];
}

/** What can be done with the dice as they lie. */
export function prospects({ enemies, rerolls_left }: CombatView): string {
  const best = enemies.find(({ offers }) => offers.length > 0)?.offers[0];
  return paragraph([
    best && t('narration-best-hand', { hand: best.name, damage: promised(best.strike).damage }),
    t('narration-rerolls-left', { count: rerolls_left }),
  ]);
}

function whereabouts({ act_name, floor, hp, max_hp }: RunView): string {
  return paragraph([
    t('narration-whereabouts', { act: act_name, floor }),
    t('narration-health', { hp, max: max_hp }),
  ]);
}

/** What a screen reader says when a screen opens. */
export function arrival(view: View): string {
  const name = t('narration-arrival', { screen: screenName(view) });
  if (view.screen === 'run_over') return paragraph([name, view.record.epitaph]);
  return paragraph([name, view.run && whereabouts(view.run)]);
}

/** Describes a screen in full, for when its events were not narrated. */
export function overview(view: View): string[] {
  if (view.screen !== 'combat') return [arrival(view)];
  const { combat } = view;
  const turn = t('narration-turn', { turn: combat.turn });
  const dice = t('narration-dice', { faces: faces(combat.dice) });
  return [arrival(view), turn, dice, ...threats(combat), prospects(combat)];
}

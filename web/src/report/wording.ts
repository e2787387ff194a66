import { icons } from '../art/icons';
import type { Tint } from '../art/tints';
import type { CycleSummary, Figures, RunScore, RunSummary } from '../generated/protocol';
import type { NamedAmount } from '../ui/StatTiles.svelte';
import { exact } from '../text/format';

const DAMAGE = 'HP really taken from enemies. Overkill and summoned enemies do not count.';

function foesAndCombos({ enemies, combos }: Figures, span: string): NamedAmount[] {
  return [
    {
      name: 'Enemies Defeated',
      amount: enemies,
      icon: icons.skull,
      text: `Slain in this ${span}.`,
    },
    {
      name: 'Combos Triggered',
      amount: combos,
      icon: icons.spark,
      text: `How often the elements on your dice made a combo in this ${span}.`,
    },
  ];
}

export function cycleFigures({ this_cycle, total_damage }: CycleSummary): NamedAmount[] {
  return [
    {
      name: 'Damage Dealt This Cycle',
      amount: this_cycle.damage,
      icon: icons.attack,
      text: DAMAGE,
    },
    { name: 'Total Damage (All Cycles)', amount: total_damage, icon: icons.endless, text: DAMAGE },
    ...foesAndCombos(this_cycle, 'Cycle'),
  ];
}

export function runFigures({ figures, best_hand }: RunSummary): NamedAmount[] {
  return [
    { name: 'Total Damage', amount: figures.damage, icon: icons.attack, text: DAMAGE },
    {
      name: 'Highest Hand',
      amount: best_hand,
      icon: icons.dice,
      text: 'The most damage that one hand scored, overkill included.',
    },
    ...foesAndCombos(figures, 'run'),
  ];
}

/** A score's three parts, in a sentence. */
export function scoreBreakdown({ cycle_points, floor_points, damage_points }: RunScore): string {
  return `${exact(cycle_points)} for Cycles cleared, ${exact(floor_points)} for floors and ${exact(damage_points)} for damage.`;
}

export interface Verdict {
  title: string;
  icon: string;
  tint: Tint;
  triumphant: boolean;
}

export type Practice = 'duel' | 'sandbox';

/** How an ending is announced. A fall in Endless Mode takes nothing from the win before it. */
export function verdictOf({ ending, won }: RunSummary, practice?: Practice): Verdict {
  const triumph = { icon: icons.victory, tint: 'gold', triumphant: true } as const;
  const loss = { icon: icons.defeat, tint: 'iron', triumphant: false } as const;
  const isWon = ending.kind === 'duel_won';
  if (practice === 'sandbox') return { ...(isWon ? triumph : loss), title: 'Sandbox Over' };
  if (ending.kind === 'duel_won') return { ...triumph, title: 'Duel Won' };
  if (practice) return { ...loss, title: 'Duel Lost' };
  switch (ending.kind) {
    case 'victory':
      return { ...triumph, title: 'Victory' };
    case 'retired':
      return { ...triumph, title: 'Score Claimed', icon: icons.endless };
    case 'abandoned':
      return { ...loss, title: 'Run Abandoned' };
    case 'fell':
      return { ...loss, title: won ? 'The Cycle Ends' : 'Defeat' };
  }
}

import { icons } from '../art/icons';
import type { Tint } from '../art/tints';
import type { CycleSummary, Figures, RunScore, RunSummary } from '../generated/protocol';
import { marked, t } from '../text/messages';
import type { NamedAmount } from '../ui/StatTiles.svelte';

function foesAndCombos({ enemies, combos }: Figures, span: 'cycle' | 'run'): NamedAmount[] {
  return [
    {
      name: t('report-enemies'),
      amount: enemies,
      icon: icons.skull,
      text: marked('report-enemies-tip', { span }),
    },
    {
      name: t('report-combos'),
      amount: combos,
      icon: icons.spark,
      text: marked('report-combos-tip', { span }),
    },
  ];
}

export function cycleFigures({ this_cycle, total_damage }: CycleSummary): NamedAmount[] {
  return [
    {
      name: t('report-cycle-damage'),
      amount: this_cycle.damage,
      icon: icons.attack,
      text: marked('report-damage-tip'),
    },
    {
      name: t('report-all-cycles-damage'),
      amount: total_damage,
      icon: icons.endless,
      text: marked('report-damage-tip'),
    },
    ...foesAndCombos(this_cycle, 'cycle'),
  ];
}

export function runFigures({ figures, best_hand }: RunSummary): NamedAmount[] {
  return [
    {
      name: t('report-total-damage'),
      amount: figures.damage,
      icon: icons.attack,
      text: marked('report-damage-tip'),
    },
    {
      name: t('report-highest-hand'),
      amount: best_hand,
      icon: icons.dice,
      text: marked('report-highest-hand-tip'),
    },
    ...foesAndCombos(figures, 'run'),
  ];
}

/** A score's three parts, in a marked sentence. */
export function scoreBreakdown({ cycle_points, floor_points, damage_points }: RunScore): string {
  return marked('report-score-breakdown', {
    cycles: cycle_points,
    floors: floor_points,
    damage: damage_points,
  });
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
  if (practice === 'sandbox')
    return { ...(isWon ? triumph : loss), title: t('report-sandbox-over') };
  if (ending.kind === 'duel_won') return { ...triumph, title: t('report-duel-won') };
  if (practice) return { ...loss, title: t('report-duel-lost') };
  switch (ending.kind) {
    case 'victory':
      return { ...triumph, title: t('report-victory') };
    case 'retired':
      return { ...triumph, title: t('report-retired'), icon: icons.endless };
    case 'abandoned':
      return { ...loss, title: t('report-abandoned') };
    case 'fell':
      return { ...loss, title: won ? t('report-cycle-ends') : t('report-defeat') };
  }
}

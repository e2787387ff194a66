import { icons } from '../art/icons';
import type { Tint } from '../art/tints';
import type { CycleSummary, Figures, RunScore, RunSummary } from '../generated/protocol';
import { exact } from '../ui/format';
import type { NamedAmount } from './Figures.svelte';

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
export function workingsOf({ cycle_points, floor_points, damage_points }: RunScore): string {
  return `${exact(cycle_points)} for Cycles cleared, ${exact(floor_points)} for floors and ${exact(damage_points)} for damage.`;
}

export interface Verdict {
  title: string;
  icon: string;
  tint: Tint;
  triumphant: boolean;
}

/** How an ending is announced. A fall in Endless Mode takes nothing from the win before it. */
export function verdictOf({ ending, won }: RunSummary, isDuel = false): Verdict {
  const triumph = { icon: icons.victory, tint: 'gold', triumphant: true } as const;
  const loss = { icon: icons.defeat, tint: 'iron', triumphant: false } as const;
  if (ending.kind === 'duel_won') return { ...triumph, title: 'Duel Won' };
  if (isDuel) return { ...loss, title: 'Duel Lost' };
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

const dates = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

/** An imported echo may claim a time that no calendar has. */
export function day(milliseconds: number): string {
  const date = new Date(milliseconds);
  return milliseconds === 0 || Number.isNaN(date.getTime()) ? 'Date unknown' : dates.format(date);
}

const utcDates = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

/** The date of a daily run, which is the same all over the world. */
export function dayOfDaily(date: string): string {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : utcDates.format(time);
}

export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function place({ cycle, floor }: { cycle: number; floor: number }): string {
  return cycle > 0 ? `Cycle ${cycle}, floor ${floor}` : `Floor ${floor}`;
}

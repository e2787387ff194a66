import { hallOfAct } from '../../../art/scenery/halls';
import type { View } from '../../../generated/protocol';
import type { Theme } from '../score';
import { court } from './court';
import { curse } from './curse';
import { ossuary } from './ossuary';
import { title } from './title';
import { vaults } from './vaults';

export const THEMES = { title, ossuary, vaults, court, curse } satisfies Record<string, Theme>;

export interface Mood {
  theme: keyof typeof THEMES;
  /** Brings in the drums. */
  fighting: boolean;
  /** In semitones: the music sinks with the first few Cycles. */
  pitch: number;
}

const DEEPEST_PITCH = -3;
const IN_DUNGEON: View['screen'][] = ['map', 'combat', 'reward', 'shop', 'rest', 'event'];

export function moodOf(view: View | null): Mood {
  if (!view?.run || !IN_DUNGEON.includes(view.screen))
    return { theme: 'title', fighting: false, pitch: 0 };
  const hall = hallOfAct(view.run.act);
  const isCursed = hall === 'throne' || (view.screen === 'combat' && view.combat.curse !== null);
  return {
    theme: isCursed ? 'curse' : hall,
    fighting: view.screen === 'combat',
    pitch: Math.max(DEEPEST_PITCH, -view.run.cycle),
  };
}

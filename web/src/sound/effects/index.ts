import type { Patch } from '../synth/synth';
import { COMBAT } from './combat';
import { DICE } from './dice';
import { ROOMS } from './rooms';
import { STINGS } from './stings';

export const EFFECTS = { ...DICE, ...COMBAT, ...ROOMS, ...STINGS } satisfies Record<string, Patch>;

export type Effect = keyof typeof EFFECTS;

export function isSting(effect: Effect): boolean {
  return effect in STINGS;
}

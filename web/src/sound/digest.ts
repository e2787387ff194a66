import type { Cue } from './cues';
import { isSting, type Effect } from './effects';

/** What matters most when there is no time for everything, after the stings. */
const FOREMOST: Effect[] = [
  'achievement',
  'boss',
  'phase',
  'hurt',
  'smash',
  'blow',
  'graze',
  'parry',
  'slain',
  'combo',
  'roll',
];
const DIGEST_LENGTH = 3;

function rankOf(effect: Effect): number {
  if (isSting(effect)) return -1;
  return FOREMOST.includes(effect) ? FOREMOST.indexOf(effect) : FOREMOST.length;
}

/** The few sounds, in their order, that stand for events which were skipped or shown at once. */
export function digest(cues: Cue[]): Cue[] {
  const distinct = cues.filter((cue) => cue === cues.find(({ effect }) => effect === cue.effect));
  const ranked = distinct.toSorted((one, other) => rankOf(one.effect) - rankOf(other.effect));
  return distinct.filter((cue) => ranked.indexOf(cue) < DIGEST_LENGTH);
}

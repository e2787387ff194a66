import type { Op, Step } from '../generated/protocol';
import type { Cue } from './cues';
import type { Effect } from './effects';

const STEP_SOUNDS: Record<Op, Effect> = {
  base: 'count_hand',
  pips: 'count_chips',
  chips: 'count_chips',
  mult: 'count_mult',
  times: 'count_times',
  plus: 'count_times',
  parry: 'count_times',
  pierce: 'count_times',
  cap: 'bane',
  crown: 'blocked',
  block: 'guard',
  hp_cost: 'hex',
};

const PENTATONIC = [0, 2, 4, 7, 9];
/** Three octaves up; higher would be shrill. */
const TOP_STEP = 15;

/** Each step of a count is a note higher than the last. */
export function stepCue({ op }: Step, index: number): Cue {
  const effect = STEP_SOUNDS[op];
  if (!effect.startsWith('count')) return { effect };
  const rung = Math.min(index, TOP_STEP);
  return { effect, pitch: 12 * Math.floor(rung / 5) + (PENTATONIC[rung % 5] ?? 0) };
}

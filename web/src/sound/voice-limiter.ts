import { EFFECTS, isSting, type Effect } from './effects';
import { lengthOf } from './synth/synth';

/** In seconds: between any two effects, and between two of a kind. */
const GAP = 0.045;
const REPEAT_GAP = 0.05;
/** A sound any later than this would no longer belong to what is on the screen. */
const LONGEST_WAIT = 0.2;
/** An effect counts as sounding for the first part of its length; the rest is a faint tail. */
const LOUD_SHARE = 0.4;
export const MOST_AT_ONCE = 6;

/** Spaces effects out, and drops those that would pile up. */
export class VoiceLimiter {
  #sounding: { effect: Effect; start: number; end: number }[] = [];

  /** When the effect may start, or null if it is to be dropped. */
  admit(effect: Effect, now: number): number | null {
    this.#sounding = this.#sounding.filter(
      ({ start, end }) => Math.max(end, start + REPEAT_GAP) > now,
    );
    const start = Math.max(now, (this.#sounding.at(-1)?.start ?? -Infinity) + GAP);
    if (isSting(effect) ? this.#hasSting(effect) : this.#isCrowded(effect, start, now)) return null;
    const end = start + lengthOf(EFFECTS[effect]) * (isSting(effect) ? 1 : LOUD_SHARE);
    this.#sounding.push({ effect, start, end });
    return start;
  }

  #hasSting(effect: Effect): boolean {
    return this.#sounding.some((other) => other.effect === effect);
  }

  #isCrowded(effect: Effect, start: number, now: number): boolean {
    if (start - now > LONGEST_WAIT || this.#sounding.length >= MOST_AT_ONCE) return true;
    return this.#sounding.some(
      (other) => other.effect === effect && now - other.start < REPEAT_GAP,
    );
  }
}

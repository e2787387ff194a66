import { prefersReducedMotion } from 'svelte/motion';
import { Persisted, PersistedSet } from '../util/persisted.svelte';

export const SPEEDS = ['1×', '2×', '4×', 'Instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const MOTIONS = ['system', 'reduced', 'full'] as const;
export type Motion = (typeof MOTIONS)[number];

/** Factors on the size of text. */
export const TEXT_SIZES = [1, 1.15, 1.3] as const;
export type TextSize = (typeof TEXT_SIZES)[number];

export const VOLUME_STEPS = 20;
const VOLUMES = Array.from({ length: VOLUME_STEPS + 1 }, (_, step) => step / VOLUME_STEPS);

const PACES: Record<Speed, number> = { '1×': 1, '2×': 0.5, '4×': 0.25, Instant: 0 };

/** The display and sound settings, stored in this browser. Nothing here reaches the rules. */
export class Preferences {
  readonly speed = new Persisted<Speed>('speed', SPEEDS);
  readonly odds = new Persisted('odds', [true, false]);
  readonly hint = new Persisted('hint', [true, false]);
  /** From 0, silent, to 1. */
  readonly effectsVolume = new Persisted<number>('effects-volume', [0.7, ...VOLUMES]);
  readonly musicVolume = new Persisted<number>('music-volume', [0.5, ...VOLUMES]);
  readonly motion = new Persisted<Motion>('motion', MOTIONS);
  readonly textSize = new Persisted<TextSize>('text-size', TEXT_SIZES);
  /** Whether the lesson and the tips are shown, and which of them have been. */
  readonly guide = new Persisted('guide', [true, false]);
  readonly learned = new PersistedSet('learned');
  /** The debug overlay of each enemy's base figures and scaling. */
  showScaling = $state(false);

  /** The factor on every duration. */
  get pace(): number {
    return PACES[this.speed.current];
  }

  get reducedMotion(): boolean {
    const motion = this.motion.current;
    return motion === 'system' ? prefersReducedMotion.current : motion === 'reduced';
  }

  /** Puts the preferences that styles follow on the root: `data-motion` and `--text-scale`. */
  applyTo(root: HTMLElement): void {
    root.dataset.motion = this.reducedMotion ? 'reduced' : 'full';
    root.style.setProperty('--text-scale', String(this.textSize.current));
  }

  nextSpeed(): void {
    this.speed.current = SPEEDS[SPEEDS.indexOf(this.speed.current) + 1] ?? '1×';
  }
}

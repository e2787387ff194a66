import { Remembered } from './remembered.svelte';

export const SPEEDS = ['1×', '2×', '4×', 'Instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const PACES: Record<Speed, number> = { '1×': 1, '2×': 0.5, '4×': 0.25, Instant: 0 };

/** How this browser likes the game shown. Nothing here reaches the rules. */
export class Preferences {
  readonly speed = new Remembered<Speed>('speed', SPEEDS);
  readonly odds = new Remembered('odds', [true, false]);
  readonly hint = new Remembered('hint', [true, false]);
  /** The debug overlay of each enemy's base figures and scaling. */
  showScaling = $state(false);

  /** The factor on every duration. */
  get pace(): number {
    return PACES[this.speed.current];
  }

  nextSpeed(): void {
    this.speed.current = SPEEDS[SPEEDS.indexOf(this.speed.current) + 1] ?? '1×';
  }
}

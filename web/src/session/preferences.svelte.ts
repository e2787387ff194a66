export const SPEEDS = ['1×', '2×', '4×', 'Instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const PACES: Record<Speed, number> = { '1×': 1, '2×': 0.5, '4×': 0.25, Instant: 0 };
const SPEED_KEY = 'bonecrown.speed';

function storedSpeed(): Speed {
  try {
    return SPEEDS.find((speed) => speed === localStorage.getItem(SPEED_KEY)) ?? '1×';
  } catch {
    return '1×';
  }
}

/** How this browser likes the game shown. Nothing here reaches the rules. */
export class Preferences {
  /** The debug overlay of each enemy's base figures and scaling. */
  showScaling = $state(false);
  #speed: Speed = $state(storedSpeed());

  get speed(): Speed {
    return this.#speed;
  }

  set speed(speed: Speed) {
    this.#speed = speed;
    try {
      localStorage.setItem(SPEED_KEY, speed);
    } catch {
      // With storage blocked, the choice lasts until the page is closed.
    }
  }

  /** The factor on every duration. */
  get pace(): number {
    return PACES[this.#speed];
  }

  nextSpeed(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.#speed) + 1] ?? '1×';
  }
}

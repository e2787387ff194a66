/** Changes what is shown, yielding the milliseconds to wait (at normal speed) after each change. */
export type Script = Generator<number, void>;

/** Runs one script at a time, at the player's pace, and can cut it short at any moment. */
export class Playback {
  playing = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #onEnd: (() => void) | undefined;

  constructor(private readonly pace: () => number) {}

  /** `onEnd` runs exactly once, whether the script ends or is cut short. */
  play(script: Script, onEnd: () => void): void {
    this.finish();
    this.#onEnd = onEnd;
    this.playing = true;
    this.#advance(script);
  }

  finish(): void {
    const onEnd = this.#onEnd;
    clearTimeout(this.#timer);
    this.#onEnd = undefined;
    this.playing = false;
    onEnd?.();
  }

  #advance(script: Script): void {
    let wait: number | undefined;
    try {
      const beat = this.pace() > 0 ? script.next() : undefined;
      if (beat && !beat.done) wait = beat.value * this.pace();
    } finally {
      // A script that throws must not leave the game frozen.
      if (wait === undefined) this.finish();
      else this.#timer = setTimeout(() => this.#advance(script), wait);
    }
  }
}

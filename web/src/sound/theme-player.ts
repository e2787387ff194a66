import { arrange, type Note, type Part } from './music/arrangement';
import { barSeconds } from './music/score';
import { THEMES, type Mood } from './music/themes';
import type { Synth } from './synth/synth';

const FADE_SECONDS = 0.35;
/** By then a fade has reached silence. */
const FADED_MS = 3000;

/** Plays one theme, from its first bar until it is faded out. */
export class ThemePlayer {
  readonly #fader: GainNode;
  readonly #panners: Record<Part, AudioNode>;
  /** Notes that are arranged but not yet scheduled, timed by the device's clock. */
  #pending: Note[] = [];

  constructor(
    private readonly synth: Synth,
    output: AudioNode,
    private bar: number,
    private barStart: number,
  ) {
    const { context } = output;
    this.#fader = new GainNode(context);
    this.#fader.connect(output);
    const pannerAt = (pan: number): AudioNode => {
      const panner = new StereoPannerNode(context, { pan });
      panner.connect(this.#fader);
      return panner;
    };
    this.#panners = { lead: pannerAt(0.2), figure: pannerAt(-0.35), rhythm: pannerAt(0) };
  }

  /**
   * Schedules each note that begins before `time`; a whole bar at once would hold up a frame.
   * After a stall it goes on from now, without catching up.
   */
  playUntil(time: number, { theme, fighting, pitch }: Mood): void {
    const now = this.#fader.context.currentTime;
    this.barStart = Math.max(this.barStart, now);
    while (this.barStart < time) {
      const notes = arrange(THEMES[theme], this.bar, fighting, pitch);
      this.#pending.push(...notes.map((note) => ({ ...note, at: this.barStart + note.at })));
      this.bar++;
      this.barStart += barSeconds(THEMES[theme]);
    }
    for (const { part, patch, at, gain } of this.#pending) {
      if (at >= now && at < time) this.synth.play(patch, this.#panners[part], at, { gain });
    }
    this.#pending = this.#pending.filter(({ at }) => at >= time);
  }

  fade(): void {
    this.#fader.gain.setTargetAtTime(0, this.#fader.context.currentTime, FADE_SECONDS);
    setTimeout(() => this.#fader.disconnect(), FADED_MS);
  }
}

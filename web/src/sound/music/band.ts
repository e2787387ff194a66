import type { Synth } from '../synth';
import { arrange, type Part } from './arrangement';
import { barSeconds } from './score';
import { THEMES, type Mood } from './themes';

const FADE_SECONDS = 0.35;
/** By then a fade has reached silence. */
const FADED_MS = 3000;

/** One performance of a theme, from its first bar until it fades. */
export class Band {
  readonly #fader: GainNode;
  readonly #seats: Record<Part, AudioNode>;

  constructor(
    private readonly synth: Synth,
    output: AudioNode,
    private bar: number,
    private barStart: number,
  ) {
    const { context } = output;
    this.#fader = new GainNode(context);
    this.#fader.connect(output);
    const seat = (pan: number): AudioNode => {
      const panner = new StereoPannerNode(context, { pan });
      panner.connect(this.#fader);
      return panner;
    };
    this.#seats = { lead: seat(0.2), figure: seat(-0.35), rhythm: seat(0) };
  }

  /** Schedules each bar that begins before `time`. After a stall it goes on from now, without catching up. */
  playUntil(time: number, { theme, fighting, pitch }: Mood): void {
    this.barStart = Math.max(this.barStart, this.#fader.context.currentTime);
    while (this.barStart < time) {
      for (const { part, patch, at, gain } of arrange(THEMES[theme], this.bar, fighting, pitch)) {
        this.synth.play(patch, this.#seats[part], this.barStart + at, { gain });
      }
      this.bar++;
      this.barStart += barSeconds(THEMES[theme]);
    }
  }

  fade(): void {
    this.#fader.gain.setTargetAtTime(0, this.#fader.context.currentTime, FADE_SECONDS);
    setTimeout(() => this.#fader.disconnect(), FADED_MS);
  }
}

import type { Cue } from './cues';
import { EFFECTS, isSting } from './effects';
import { Mixer } from './mixer';
import { PASS_BARS } from './music/arrangement';
import type { Mood } from './music/themes';
import { lengthOf, Synth } from './synth/synth';
import { ThemePlayer } from './theme-player';
import { VoiceLimiter } from './voice-limiter';

export interface Settings {
  effectsVolume: number;
  musicVolume: number;
  hidden: boolean;
  mood: Mood;
}

const TICK_MS = 250;
const LOOKAHEAD_SECONDS = 0.8;
/** The pause between one theme and the next. */
const ENTRY_SECONDS = 0.7;
/** With no music, the device sleeps once the longest effect and its reverb are over. */
const IDLE_MS = 8000;
/** In semitones: the range of the random pitch shift given to frequent effects. */
const WOBBLE = 1.2;
const WOBBLING = ['roll', 'hold', 'release', 'click', 'footsteps', 'lunge', 'gold', 'slain'];

/** Plays effects and music on a device, and lets the device sleep whenever nothing can be heard. */
export class AudioPlayer {
  readonly #synth: Synth;
  readonly #mixer: Mixer;
  readonly #voiceLimiter = new VoiceLimiter();
  #settings: Settings | undefined;
  #themePlayer: ThemePlayer | undefined;
  /** Each theme that starts begins at a later pass, so that it is arranged differently. */
  #themesStarted = 0;
  #ticker: ReturnType<typeof setInterval> | undefined;
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly context: AudioContext) {
    this.#synth = new Synth(context);
    this.#mixer = new Mixer(context);
  }

  adjust(settings: Settings): void {
    const { effectsVolume, musicVolume, hidden, mood } = settings;
    if (musicVolume === 0 || mood.theme !== this.#settings?.mood.theme) {
      this.#themePlayer?.fade();
      this.#themePlayer = undefined;
    }
    this.#settings = settings;
    this.#mixer.setVolumes(effectsVolume, musicVolume);

    clearInterval(this.#ticker);
    if (hidden || effectsVolume + musicVolume === 0) return void this.context.suspend();
    this.#wake();
    if (musicVolume === 0) return;
    this.#tick(mood);
    this.#ticker = setInterval(() => this.#tick(mood), TICK_MS);
  }

  play(cues: Cue[]): void {
    if (!this.#settings?.effectsVolume || this.#settings.hidden) return;
    this.#wake();
    for (const { effect, pitch = 0, gain } of cues) {
      const start = this.#voiceLimiter.admit(effect, this.context.currentTime);
      if (start === null) continue;
      const wobble = WOBBLING.includes(effect) ? (Math.random() * 2 - 1) * WOBBLE : 0;
      this.#synth.play(EFFECTS[effect], this.#mixer.effects, start, {
        pitch: pitch + wobble,
        gain,
      });
      if (isSting(effect)) this.#mixer.duck(start, lengthOf(EFFECTS[effect]) * 0.7);
    }
  }

  stop(): void {
    clearInterval(this.#ticker);
    clearTimeout(this.#idle);
  }

  #wake(): void {
    // Asked even of a running device, since a suspension may be under way.
    void this.context.resume();
    clearTimeout(this.#idle);
    if (this.#settings?.musicVolume === 0) {
      this.#idle = setTimeout(() => void this.context.suspend(), IDLE_MS);
    }
  }

  #tick(mood: Mood): void {
    const now = this.context.currentTime;
    this.#themePlayer ??= new ThemePlayer(
      this.#synth,
      this.#mixer.music,
      PASS_BARS * this.#themesStarted++,
      now + ENTRY_SECONDS,
    );
    this.#themePlayer.playUntil(now + LOOKAHEAD_SECONDS, mood);
  }
}

const REVERB_SECONDS = 1.8;
const GLIDE_SECONDS = 0.02;
/** Room under the limiter, which lets the first instant of a blow through. */
const HEADROOM = 0.8;

/** The impulse response of a stone hall: noise that decays, treble first. */
function reverbImpulse(context: BaseAudioContext): AudioBuffer {
  const length = Math.floor(context.sampleRate * REVERB_SECONDS);
  const impulse = context.createBuffer(2, length, context.sampleRate);
  for (const samples of [impulse.getChannelData(0), impulse.getChannelData(1)]) {
    let smoothed = 0;
    for (let index = 0; index < length; index++) {
      const left = 1 - index / length;
      smoothed += (Math.random() * 2 - 1 - smoothed) * (0.05 + 0.4 * left);
      samples[index] = smoothed * left ** 3;
    }
  }
  return impulse;
}

/** Two buses, each with its own volume, that share a reverb and a limiter. */
export class Mixer {
  readonly effects: GainNode;
  readonly music: GainNode;
  readonly #musicVolume: GainNode;

  constructor(private readonly context: BaseAudioContext) {
    const gain = (level: number): GainNode => new GainNode(context, { gain: level });
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 3,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    const hall = new ConvolverNode(context, { buffer: reverbImpulse(context) });
    limiter.connect(gain(HEADROOM)).connect(context.destination);
    hall.connect(limiter);

    this.effects = gain(0);
    this.music = gain(1);
    this.#musicVolume = gain(0);
    this.music.connect(this.#musicVolume);
    for (const [bus, wetness] of [
      [this.effects, 0.3],
      [this.#musicVolume, 0.9],
    ] as const) {
      bus.connect(limiter);
      bus.connect(gain(wetness)).connect(hall);
    }
  }

  /** Each from 0 to 1. They are squared, so that equal steps sound about equal. */
  setVolumes(effects: number, music: number): void {
    const now = this.context.currentTime;
    this.effects.gain.setTargetAtTime(effects ** 2, now, GLIDE_SECONDS);
    this.#musicVolume.gain.setTargetAtTime(music ** 2, now, GLIDE_SECONDS);
  }

  /** Lowers the music for a sting, which is in a key of its own. */
  duck(when: number, seconds: number): void {
    this.music.gain
      .cancelScheduledValues(when)
      .setTargetAtTime(0.08, when, 0.08)
      .setTargetAtTime(1, when + seconds, 0.8);
  }
}

/** One source under one envelope. Every sound in the game is a list of these. Times are in seconds. */
export interface Layer {
  /** A list gives the strength of each harmonic. */
  wave: OscillatorType | 'noise' | readonly number[];
  /** The pitch; for noise, the middle of its band. */
  hz: number;
  /** Where the pitch has slid to by the end. */
  to?: number;
  gain: number;
  at?: number;
  attack?: number;
  hold?: number;
  /** Until it has fallen by 50 dB. */
  decay: number;
  /** For noise, how narrow its band is. */
  q?: number;
  /** A low-pass filter's cutoff at the start and at the end. */
  filter?: [from: number, to: number];
  /** In cents. */
  vibrato?: number;
}

export type Patch = Layer[];

export interface PlayOptions {
  /** In semitones. */
  pitch?: number;
  gain?: number;
}

const SHORTEST_ATTACK = 0.003;
const SILENT = 0.003;
const VIBRATO_HZ = 5.2;
const NOISE_SECONDS = 2;

/** The frequency of a MIDI note. */
export function hertz(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

function spanOf({ attack = SHORTEST_ATTACK, hold = 0, decay }: Layer): number {
  return attack + hold + decay;
}

export function lengthOf(patch: Patch): number {
  return Math.max(...patch.map((layer) => (layer.at ?? 0) + spanOf(layer)));
}

function slide(param: AudioParam, from: number, to: number, start: number, end: number): void {
  param.setValueAtTime(from, start);
  if (to !== from) param.exponentialRampToValueAtTime(to, end);
}

/** Plays patches. Each note builds its own nodes, which are let go when it ends. */
export class Synth {
  readonly #noise: AudioBuffer;
  readonly #waves = new WeakMap<readonly number[], PeriodicWave>();

  constructor(private readonly context: BaseAudioContext) {
    const { sampleRate } = context;
    this.#noise = context.createBuffer(1, sampleRate * NOISE_SECONDS, sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }

  play(
    patch: Patch,
    output: AudioNode,
    when: number,
    { pitch = 0, gain = 1 }: PlayOptions = {},
  ): void {
    for (const layer of patch) {
      const start = when + (layer.at ?? 0);
      const { source, last } = this.#voice(layer, 2 ** (pitch / 12), start, start + spanOf(layer));
      const envelope = this.#envelope(layer, gain, start);
      last.connect(envelope).connect(output);
      source.onended = () => envelope.disconnect();
    }
  }

  #envelope(layer: Layer, gain: number, start: number): GainNode {
    const envelope = new GainNode(this.context, { gain: 0 });
    const peak = layer.gain * gain;
    const risen = start + (layer.attack ?? SHORTEST_ATTACK);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, risen);
    slide(envelope.gain, peak, peak * SILENT, risen + (layer.hold ?? 0), start + spanOf(layer));
    return envelope;
  }

  #voice(
    layer: Layer,
    ratio: number,
    start: number,
    end: number,
  ): { source: AudioScheduledSourceNode; last: AudioNode } {
    const { context } = this;
    const audible = (hz: number): number => Math.min(hz * ratio, context.sampleRate * 0.45);
    const [from, to] = [audible(layer.hz), audible(layer.to ?? layer.hz)];

    if (layer.wave === 'noise') {
      const source = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
      const band = this.#filter('bandpass', layer.q ?? 1);
      slide(band.frequency, from, to, start, end);
      source.start(start, Math.random() * NOISE_SECONDS);
      source.stop(end);
      return { source, last: source.connect(band) };
    }

    const source = new OscillatorNode(context);
    if (typeof layer.wave === 'string') source.type = layer.wave;
    else source.setPeriodicWave(this.#waveOf(layer.wave));
    slide(source.frequency, from, to, start, end);
    if (layer.vibrato) this.#waver(source.detune, layer.vibrato, start, end);
    source.start(start);
    source.stop(end);
    if (!layer.filter) return { source, last: source };
    const lowpass = this.#filter('lowpass', 1);
    slide(lowpass.frequency, audible(layer.filter[0]), audible(layer.filter[1]), start, end);
    return { source, last: source.connect(lowpass) };
  }

  #filter(type: BiquadFilterType, q: number): BiquadFilterNode {
    const filter = new BiquadFilterNode(this.context, { type, Q: q });
    // Working out a filter afresh for every sample costs many times more than for every block.
    filter.frequency.automationRate = 'k-rate';
    return filter;
  }

  /** Adds a vibrato that fades in. */
  #waver(detune: AudioParam, cents: number, start: number, end: number): void {
    const points = Math.ceil((end - start) * VIBRATO_HZ * 8) + 2;
    const curve = Float32Array.from({ length: points }, (_, index) => {
      return cents * Math.min(1, index / 16) * Math.sin((index * Math.PI) / 4);
    });
    detune.automationRate = 'k-rate';
    detune.setValueCurveAtTime(curve, start, end - start);
  }

  #waveOf(harmonics: readonly number[]): PeriodicWave {
    const wave =
      this.#waves.get(harmonics) ?? new PeriodicWave(this.context, { imag: [0, ...harmonics] });
    this.#waves.set(harmonics, wave);
    return wave;
  }
}

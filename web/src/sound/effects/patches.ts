import type { Instrument } from '../synth/instruments';
import { hertz, type Patch } from '../synth/synth';

/** The patches, starting `at` seconds late. */
export function after(at: number, ...patches: Patch[]): Patch {
  return patches.flat().map((layer) => ({ ...layer, at: at + (layer.at ?? 0) }));
}

export function scaled(gain: number, ...patches: Patch[]): Patch {
  return patches.flat().map((layer) => ({ ...layer, gain: gain * layer.gain }));
}

/** Bone on wood. */
export function knock(hz: number, gain = 1): Patch {
  return scaled(gain, [
    { wave: 'noise', hz: hz * 3, q: 3, gain: 0.8, decay: 0.05 },
    { wave: 'triangle', hz, to: hz * 0.75, gain: 0.3, decay: 0.09 },
  ]);
}

export function thud(hz: number, decay: number, gain = 1): Patch {
  return scaled(gain, [
    { wave: 'triangle', hz, to: hz * 0.25, gain: 0.6, decay },
    { wave: 'noise', hz: hz * 4, to: hz, q: 0.7, gain: 1.1, decay: decay * 0.7 },
  ]);
}

/** Struck metal, whose overtones are no harmonics. */
export function clang(hz: number, decay: number, gain = 1): Patch {
  return [1, 1.51, 2.76, 4.07].map((overtone, index) => ({
    wave: 'sine',
    hz: hz * overtone,
    gain: (gain * 0.2) / (1 + index * 0.6),
    decay: decay / (1 + index * 0.4),
  }));
}

export function whoosh(hz: number, to: number, seconds: number, gain = 1, q = 1.6): Patch {
  return [{ wave: 'noise', hz, to, q, gain: gain * 0.7, attack: seconds * 0.35, decay: seconds }];
}

export function glide(
  wave: OscillatorType,
  hz: number,
  to: number,
  seconds: number,
  gain: number,
): Patch {
  const filter: [number, number] = [hz * 6, to * 4];
  return [{ wave, hz, to, gain, filter, attack: 0.015, hold: seconds * 0.4, decay: seconds }];
}

export function ping(hz: number, decay = 0.35, gain = 1): Patch {
  return scaled(gain, [
    { wave: 'sine', hz, gain: 0.28, decay },
    { wave: 'sine', hz: hz * 2, gain: 0.09, decay: decay / 2 },
  ]);
}

/** One sound for each value, `gap` seconds apart. */
export function series(values: number[], gap: number, sound: (value: number) => Patch): Patch {
  return values.flatMap((value, index) => after(index * gap, sound(value)));
}

/** MIDI notes, one after another. */
export function run(instrument: Instrument, notes: number[], gap: number): Patch {
  return series(notes, gap, (note) => instrument(hertz(note), gap));
}

export function chord(instrument: Instrument, notes: number[], seconds: number): Patch {
  return notes.flatMap((note) => instrument(hertz(note), seconds));
}

export function coins(count: number): Patch {
  const pitches = [2350, 2960, 2640, 3320, 2790].slice(0, count);
  return series(pitches, 0.055, (hz) => clang(hz, 0.3, 0.6).slice(0, 2));
}

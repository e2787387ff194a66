import type { Layer, Patch } from './synth';

/** The sound of one note, which a plucked or struck instrument lets ring as long as it likes. */
export type Instrument = (hz: number, seconds: number) => Patch;

const HARP = [1, 0.42, 0.2, 0.09, 0.04];
const FLUTE = [1, 0.22, 0.1, 0.03];
const SHAWM = [1, 0.35, 0.75, 0.2, 0.4, 0.12, 0.18, 0.05, 0.06];
const ORGAN = [1, 0.7, 0.35, 0.45, 0, 0.2, 0, 0.22];
const VOICE = [1, 0.5, 0.55, 0.3, 0.08, 0.04];
const BASS = [1, 0.6, 0.3, 0.14, 0.06];

function sustained(
  seconds: number,
  attack: number,
  decay: number,
): Pick<Layer, 'attack' | 'hold' | 'decay'> {
  const rise = Math.min(attack, seconds / 2);
  return { attack: rise, hold: (seconds - rise) * 0.9, decay };
}

export const harp: Instrument = (hz) => [
  { wave: HARP, hz, gain: 0.3, decay: 1.9, filter: [hz * 7, hz] },
];

export const lute: Instrument = (hz) => [
  { wave: 'sawtooth', hz, gain: 0.42, decay: 0.9, filter: [hz * 9, hz * 0.8] },
];

/** A xylophone of ribs. */
export const bones: Instrument = (hz) => [
  { wave: 'sine', hz, gain: 0.42, decay: 0.8 },
  { wave: 'sine', hz: hz * 3.93, gain: 0.17, decay: 0.14 },
];

export const glass: Instrument = (hz) => [
  { wave: 'sine', hz, gain: 0.24, attack: 0.012, decay: 2.6 },
  { wave: 'sine', hz: hz * 3.01, gain: 0.05, decay: 0.9 },
];

export const bell: Instrument = (hz) => [
  { wave: 'sine', hz, gain: 0.2, decay: 3.2 },
  { wave: 'sine', hz: hz * 2.005, gain: 0.12, decay: 2.2 },
  { wave: 'sine', hz: hz * 3.01, gain: 0.06, decay: 1.2 },
  { wave: 'sine', hz: hz * 4.17, gain: 0.04, decay: 0.6 },
];

export const flute: Instrument = (hz, seconds) => [
  { wave: FLUTE, hz, gain: 0.14, vibrato: 13, ...sustained(seconds, 0.07, 0.4) },
  { wave: 'noise', hz: hz * 2, q: 5, gain: 0.14, attack: 0.02, decay: 0.25 },
];

export const shawm: Instrument = (hz, seconds) => [
  { wave: SHAWM, hz, gain: 0.15, vibrato: 16, ...sustained(seconds, 0.03, 0.2) },
];

export const viol: Instrument = (hz, seconds) => [
  {
    wave: 'sawtooth',
    hz,
    gain: 0.17,
    vibrato: 14,
    filter: [1900, 1300],
    ...sustained(seconds, 0.12, 0.5),
  },
];

export const organ: Instrument = (hz, seconds) => [
  { wave: ORGAN, hz, gain: 0.18, ...sustained(seconds, 0.025, 0.3) },
];

export const horn: Instrument = (hz, seconds) => [
  {
    wave: 'sawtooth',
    hz,
    gain: 0.17,
    vibrato: 7,
    filter: [hz * 6, hz * 2],
    ...sustained(seconds, 0.04, 0.5),
  },
];

export const choir: Instrument = (hz, seconds) =>
  [0.997, 1.003].map((drift) => ({
    wave: VOICE,
    hz: hz * drift,
    gain: 0.1,
    ...sustained(seconds, 0.6, 1.4),
  }));

export const pluckedBass: Instrument = (hz, seconds) => [
  { wave: BASS, hz, gain: 0.3, attack: 0.008, decay: 0.6 + seconds * 1.5 },
];

export const drone: Instrument = (hz, seconds) => [
  { wave: BASS, hz, gain: 0.13, ...sustained(seconds, 0.15, 0.7) },
];

/** By the letters of a drum pattern: a deep drum, a hand drum, a rattle and a clack of bone. */
export const DRUMS: Record<string, Patch | undefined> = {
  D: [
    { wave: 'sine', hz: 125, to: 42, gain: 0.42, decay: 0.5 },
    { wave: 'noise', hz: 240, gain: 0.6, decay: 0.12 },
  ],
  t: [
    { wave: 'triangle', hz: 215, to: 135, gain: 0.22, decay: 0.24 },
    { wave: 'noise', hz: 1100, gain: 0.16, decay: 0.08 },
  ],
  s: [{ wave: 'noise', hz: 5600, q: 1.5, gain: 0.08, attack: 0.012, decay: 0.11 }],
  k: [{ wave: 'noise', hz: 1700, q: 9, gain: 0.9, decay: 0.07 }],
};

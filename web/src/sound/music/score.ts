import type { Instrument } from '../synth/instruments';

/**
 * Music is written in degrees of the scale and steps of an eighth. `5:3` is the fifth degree for
 * three steps, `8` the octave for one, `0` the note below the tonic, `r:2` a rest and `|` a bar line.
 */
export type Notation = string;

/** Eight bars: the degree on which each bar's chord stands, and the tune above them. */
export interface Strain {
  chords: number[];
  tune: Notation;
}

export interface Theme {
  /** The MIDI note of the tune's first degree. */
  tonic: number;
  /** The seven degrees, in semitones. */
  mode: number[];
  /** Quarter notes a minute. */
  tempo: number;
  stepsPerBar: number;
  strains: [Strain, Strain, Strain];
  /** They take turns at the tune. */
  leads: Instrument[];
  pad: Instrument;
  /** One-bar patterns in degrees above the chord's root. */
  figures: { instrument: Instrument; patterns: Notation[] };
  bass: { instrument: Instrument; calm: Notation; fighting: Notation };
  /** For fights: a letter of `DRUMS` or a dot for each step. The fill ends every fourth bar. */
  drums: { patterns: string[]; fill: string };
}

export interface Written {
  degree: number;
  step: number;
  steps: number;
}

/** The notes of each bar, and how many steps it fills. */
export function read(notation: Notation): { notes: Written[]; steps: number }[] {
  return notation.split('|').map((bar) => {
    const notes: Written[] = [];
    let step = 0;
    for (const token of bar.trim().split(/\s+/)) {
      const [degree, length = '1'] = token.split(':');
      if (degree !== 'r') notes.push({ degree: Number(degree), step, steps: Number(length) });
      step += Number(length);
    }
    return { notes, steps: step };
  });
}

/** The MIDI note of a degree. */
export function noteOf({ tonic, mode }: Theme, degree: number): number {
  const octave = Math.floor((degree - 1) / 7);
  return tonic + octave * 12 + (mode[degree - 1 - octave * 7] ?? 0);
}

export function isInChord(degree: number, root: number): boolean {
  return [0, 2, 4].includes((((degree - root) % 7) + 7) % 7);
}

export function barSeconds({ tempo, stepsPerBar }: Theme): number {
  return (30 / tempo) * stepsPerBar;
}

import { DRUMS, type Instrument } from '../synth/instruments';
import { hertz, type Patch } from '../synth/synth';
import { barSeconds, isInChord, noteOf, read, type Theme, type Written } from './score';

export type Part = 'lead' | 'figure' | 'rhythm';

export interface Note {
  part: Part;
  patch: Patch;
  /** Seconds into the bar. */
  at: number;
  gain: number;
}

type Treatment = 'plain' | 'adorned' | 'doubled' | 'improvised' | 'lull';

const STRAIN_BARS = 8;

/** One pass through a theme: which strain, and what is done with its tune. */
const FORM: [strain: 0 | 1 | 2, Treatment][] = [
  [0, 'plain'],
  [0, 'adorned'],
  [1, 'plain'],
  [2, 'lull'],
  [2, 'plain'],
  [1, 'improvised'],
  [1, 'doubled'],
  [0, 'doubled'],
  [2, 'improvised'],
  [0, 'lull'],
];
export const PASS_BARS = FORM.length * STRAIN_BARS;

/** Each pass is in another key, by these semitones. */
const KEYS = [0, -2, 0, 3, -4];

/** A number from 0 to 1 that is always the same for the same keys. */
function chance(...keys: number[]): number {
  const mixed = Math.sin(keys.reduce((sum, key) => sum * 1.618 + key * 12.9898, 1)) * 43758.5453;
  return mixed - Math.floor(mixed);
}

function pick<Item>(items: Item[], ...keys: number[]): Item | undefined {
  return items[Math.floor(chance(...keys) * items.length)];
}

/** The nearest note of the chord, going up or down from a degree. */
function chordToneFrom(degree: number, root: number, direction: 1 | -1): number {
  return isInChord(degree, root) ? degree : chordToneFrom(degree + direction, root, direction);
}

/** Some long notes give their last step to a note that leads into the next. */
function adorn(tune: Written[], bar: number): Written[] {
  return tune.flatMap((note, index) => {
    const next = tune[index + 1];
    if (!next || note.steps < 2 || chance(bar, index) < 0.4) return [note];
    const isLeap = Math.abs(next.degree - note.degree) > 1;
    const degree = isLeap
      ? next.degree - Math.sign(next.degree - note.degree)
      : Math.max(note.degree, next.degree) + 1;
    return [
      { ...note, steps: note.steps - 1 },
      { degree, step: note.step + note.steps - 1, steps: 1 },
    ];
  });
}

/** A new line in the tune's rhythm: it walks the scale, and lands its long notes on the chord. */
function improvise(tune: Written[], root: number, bar: number): Written[] {
  const direction = chance(bar) < 0.5 ? 1 : -1;
  let degree = direction > 0 ? 1 : 8;
  return tune.map((note, index) => {
    if (index > 0) degree += chance(bar, index) < 0.75 ? direction : -direction;
    if (index === 0 || note.steps > 1) degree = chordToneFrom(degree, root, direction);
    return { ...note, degree };
  });
}

function treat(tune: Written[], treatment: Treatment, root: number, bar: number): Written[] {
  if (treatment === 'lull') return [];
  if (treatment === 'adorned') return adorn(tune, bar);
  return treatment === 'improvised' ? improvise(tune, root, bar) : tune;
}

/** Every note of one bar. Bars count on without end, and each pass is scored afresh. */
export function arrange(theme: Theme, bar: number, fighting: boolean, pitch = 0): Note[] {
  const section = Math.floor(bar / STRAIN_BARS);
  const pass = Math.floor(bar / PASS_BARS);
  const [strain, treatment] = FORM[section % FORM.length] ?? [0, 'plain'];
  const { chords, tune } = theme.strains[strain];
  const root = chords[bar % STRAIN_BARS] ?? 1;
  // The accompaniment stays about the tonic, so that it does not leap with the chords.
  const nearRoot = root > 4 ? root - 7 : root;
  const key = pitch + (KEYS[pass % KEYS.length] ?? 0);
  const stepSeconds = barSeconds(theme) / theme.stepsPerBar;
  const notes: Note[] = [];

  function play(
    part: Part,
    instrument: Instrument,
    line: Written[],
    octave: number,
    gain: number,
  ): void {
    for (const { degree, step, steps } of line) {
      const hz = hertz(noteOf(theme, degree) + octave * 12 + key);
      const accent = step === 0 ? 1 : 0.75 + 0.2 * chance(bar, step, degree);
      notes.push({
        part,
        patch: instrument(hz, steps * stepSeconds),
        at: step * stepSeconds,
        gain: gain * accent,
      });
    }
  }

  function onChord(pattern: string): Written[] {
    const line = read(pattern)[0]?.notes ?? [];
    return line.map((note) => ({ ...note, degree: note.degree + nearRoot - 1 }));
  }

  const leadOf = (turn: number): Instrument =>
    theme.leads[(section + pass + turn) % theme.leads.length] ?? theme.pad;
  const melody = treat(read(tune)[bar % STRAIN_BARS]?.notes ?? [], treatment, root, bar);
  play('lead', leadOf(0), melody, 0, 0.9);
  if (treatment === 'doubled') {
    const below = melody
      .filter(({ steps }) => steps > 1)
      .map((note) => ({ ...note, degree: chordToneFrom(note.degree - 2, root, -1) }));
    play('figure', leadOf(1), below, 0, 0.5);
  }

  const { figures, bass, drums } = theme;
  play(
    'figure',
    figures.instrument,
    onChord(pick(figures.patterns, section) ?? ''),
    -1,
    treatment === 'lull' ? 0.5 : 0.34,
  );
  play('rhythm', bass.instrument, onChord(fighting ? bass.fighting : bass.calm), -2, 0.48);
  if (treatment !== 'plain' || chance(section, 1) < 0.5) {
    for (const degree of [3, 5])
      play('rhythm', theme.pad, onChord(`${degree}:${theme.stepsPerBar}`), -1, 0.22);
  }

  if (fighting) {
    const beat = bar % 4 === 3 ? drums.fill : (pick(drums.patterns, section, 2) ?? '');
    Array.from(beat).forEach((letter, step) => {
      const patch = DRUMS[letter];
      const gain = treatment === 'lull' ? 0.4 : 0.6;
      if (patch) notes.push({ part: 'rhythm', patch, at: step * stepSeconds, gain });
    });
  }
  return notes;
}

import { choir, drone, flute, glass, harp, viol } from '../../synth/instruments';
import type { Strain, Theme } from '../score';

/** The title's first strain, which The Curse's theme also uses. */
export const CROWN: Strain = {
  chords: [1, 6, 4, 5, 1, 6, 5, 1],
  tune: `1:2 5:3 4 3:2 | 6:3 5 3:4 | 4:2 6:2 8:3 7 | 5:6 r:2 |
         8:2 7 8 10:2 9 8 | 8:3 6 3:4 | 2:2 5:2 4 3 2:2 | 1:6 r:2`,
};

/** A slow lament in D minor. */
export const title: Theme = {
  tonic: 62,
  mode: [0, 2, 3, 5, 7, 8, 10],
  tempo: 68,
  stepsPerBar: 8,
  strains: [
    CROWN,
    {
      chords: [3, 7, 6, 3, 4, 1, 7, 5],
      tune: `5:2 7:2 10:4 | 9:3 8 7:4 | 8:2 10:2 8 7 6:2 | 5:6 r:2 |
             6:2 8:2 11:3 10 | 10:2 9 8 5:4 | 4:2 7:2 9:2 8:2 | 7:4 5:2 r:2`,
    },
    {
      chords: [6, 7, 1, 1, 6, 7, 4, 5],
      tune: `3:4 1:2 3:2 | 4:4 2:2 4:2 | 5:3 6 5 4 3 2 | 3:6 r:2 |
             6:4 3:2 6:2 | 7:4 4:2 9:2 | 8:3 7 6:2 4:2 | 5:6 r:2`,
    },
  ],
  leads: [flute, viol, glass],
  pad: choir,
  figures: {
    instrument: harp,
    patterns: ['1 5 8 10 8 5 8 5', '1 5 8 5 10:2 8:2', '1:2 5 8 10 12 10 8'],
  },
  bass: { instrument: drone, calm: '1:8', fighting: '1:4 1:4' },
  drums: { patterns: ['D.......'], fill: 'D.....t.' },
};

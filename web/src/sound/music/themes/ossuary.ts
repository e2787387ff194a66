import { bones, choir, flute, lute, pluckedBass, viol } from '../../synth/instruments';
import type { Theme } from '../score';

/** A skeletons' waltz in A Dorian. */
export const ossuary: Theme = {
  tonic: 69,
  mode: [0, 2, 3, 5, 7, 9, 10],
  tempo: 104,
  stepsPerBar: 6,
  strains: [
    {
      chords: [1, 1, 4, 1, 3, 7, 5, 1],
      tune: `1:2 3 2 1 -2 | 1:2 3:2 5:2 | 6:3 5 4 6 | 5:4 r:2 |
             7:2 5 4 3 5 | 4:2 2 1 0:2 | 2:2 -2:2 0:2 | 1:4 r:2`,
    },
    {
      chords: [3, 4, 1, 1, 3, 4, 7, 5],
      tune: `5 5 7:2 5:2 | 6 6 8:2 6:2 | 8 7 5 4 3 4 | 5:4 r:2 |
             3 3 5:2 7:2 | 8:3 7 6:2 | 7 6 4 2 0 4 | 5:2 2:2 r:2`,
    },
    {
      chords: [2, 1, 2, 1, 7, 3, 4, 5],
      tune: `2:4 4:2 | 3:4 1:2 | -1:2 2:2 4:2 | 3:2 2 1 -2:2 |
             0:3 1 2:2 | 3:3 4 5:2 | 6:2 4:2 1:2 | 2:4 r:2`,
    },
  ],
  leads: [bones, viol, bones, flute],
  pad: choir,
  figures: {
    instrument: lute,
    patterns: ['r:2 3:2 5:2', 'r 1 3 5 3:2', 'r:2 5 3 5:2', '1 3 5 8 5 3'],
  },
  bass: { instrument: pluckedBass, calm: '1:6', fighting: '1:4 5:2' },
  drums: { patterns: ['D.k.k.', 'D.ksks', 'D.k.kk'], fill: 'D.tktt' },
};

import { bell, choir, horn, organ } from '../../synth/instruments';
import type { Theme } from '../score';
import { CROWN } from './title';

/** The title's tune, twice as fast, on the organ, in C harmonic minor. */
export const curse: Theme = {
  tonic: 60,
  mode: [0, 2, 3, 5, 7, 8, 11],
  tempo: 136,
  stepsPerBar: 8,
  strains: [
    CROWN,
    {
      chords: [4, 1, 5, 1, 4, 6, 2, 5],
      tune: `11 10 11 8 6:2 8:2 | 10 9 10 8 5:2 8:2 | 9 8 9 7 5 7 9 11 | 10:4 8:2 r:2 |
             11:3 10 8:2 6:2 | 13:3 12 10:2 8:2 | 11 9 6 9 11 9 6 4 | 5:2 7:2 9:2 r:2`,
    },
    {
      chords: [1, 6, 1, 6, 4, 4, 5, 5],
      tune: `8:6 5:2 | 6:6 3:2 | 5:4 8:4 | 10:6 r:2 |
             11:4 8:4 | 6:4 8:2 11:2 | 12:4 9:4 | 7:6 r:2`,
    },
  ],
  leads: [organ, horn, bell],
  pad: choir,
  figures: {
    instrument: organ,
    patterns: ['8 5 3 5 8 5 3 5', '1 5 8 5 10 5 8 5', '8 r 8 5 r 5 3 5'],
  },
  bass: { instrument: organ, calm: '1:8', fighting: '1:3 1:3 1:2' },
  drums: { patterns: ['D.sDs.t.', 'DstDstDs'], fill: 'D.tDtttt' },
};

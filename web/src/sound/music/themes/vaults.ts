import { bell, choir, drone, flute, glass, harp } from '../../synth/instruments';
import type { Theme } from '../score';

/** A drowned barcarolle in E flat Lydian, in nine-eight. */
export const vaults: Theme = {
  tonic: 63,
  mode: [0, 2, 4, 6, 7, 9, 11],
  tempo: 84,
  stepsPerBar: 9,
  strains: [
    {
      chords: [1, 2, 1, 2, 6, 3, 7, 1],
      tune: `5:3 8:3 7:2 5 | 6:3 4:6 | 3:3 5:3 10:2 9 | 9:6 r:3 |
             10:3 8:2 7 6:3 | 7:3 5:3 3:3 | 4:3 7:3 2:3 | 3:6 r:3`,
    },
    {
      chords: [6, 7, 6, 3, 6, 7, 2, 2],
      tune: `6:2 7 8:3 10:3 | 11:3 9:3 7:3 | 8:2 7 6:3 3:3 | 5:6 r:3 |
             6:2 8 10:3 13:3 | 11:5 10 9:3 | 9:3 6:2 5 4:3 | 6:6 r:3`,
    },
    {
      chords: [3, 1, 3, 2, 5, 6, 2, 1],
      tune: `10:6 7:3 | 8:6 5:3 | 7:3 5:2 4 3:3 | 4:6 r:3 |
             2:3 5:3 7:3 | 8:5 7 6:3 | 4:3 6:3 9:3 | 8:6 r:3`,
    },
  ],
  leads: [glass, flute, bell],
  pad: choir,
  figures: {
    instrument: harp,
    patterns: ['1 5 8 10 8 5 8:3', '1:2 5 8:2 10 12:2 8', '1 5 9 10:3 8 5 3'],
  },
  bass: { instrument: drone, calm: '1:9', fighting: '1:3 1:3 5:3' },
  drums: { patterns: ['D..t.sD.s', 'D.st..t.s'], fill: 'D..t.tDtt' },
};

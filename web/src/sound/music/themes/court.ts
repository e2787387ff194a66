import { horn, lute, pluckedBass, shawm, viol } from '../../synth/instruments';
import type { Theme } from '../score';

/** A limping court dance in E Phrygian dominant, in seven-eight. */
export const court: Theme = {
  tonic: 64,
  mode: [0, 1, 4, 5, 7, 8, 10],
  tempo: 116,
  stepsPerBar: 7,
  strains: [
    {
      chords: [1, 1, 2, 1, 4, 7, 2, 1],
      tune: `1:2 2 3 5:3 | 5 6 5 4 3:3 | 4:2 6:2 4 3 2 | 3:4 r:3 |
             4:2 6:2 8:3 | 7 8 7 6 4:3 | 6 5 4 3 2:3 | 1:4 r:3`,
    },
    {
      chords: [4, 4, 7, 1, 4, 2, 7, 1],
      tune: `8:4 6 7 8 | 11:2 10 9 8:3 | 9:2 7:2 9 8 7 | 8:4 r:3 |
             8 8 6:2 4:3 | 9 9 6:2 4:3 | 7:2 4:2 2 3 4 | 5:4 r:3`,
    },
    {
      chords: [7, 7, 1, 1, 2, 4, 2, 1],
      tune: `0:4 2:3 | 4:4 3 2 0 | 1:2 3:2 5:3 | 3:4 r:3 |
             2:2 4:2 6:3 | 8:4 7 6 5 | 6:2 4:2 2:3 | 1:4 r:3`,
    },
  ],
  leads: [shawm, lute, horn],
  pad: viol,
  figures: { instrument: lute, patterns: ['1 5 1 5 8 5 3', '1:2 5:2 8 5 5', '8 5 8 5 1:3'] },
  bass: { instrument: pluckedBass, calm: '1:4 1:3', fighting: '1:2 1:2 5:3' },
  drums: { patterns: ['DstsDss', 'D.tsDts', 'Dst.t.s'], fill: 'DtttDtt' },
};

import { bell, choir, harp, horn, viol } from '../synth/instruments';
import type { Patch } from '../synth/synth';
import { after, chord, run, scaled, series, thud, whoosh } from './patches';

/** A call on the horns, then B flat, C and D major: the minor key of the title, won over. */
const victory: Patch = [
  ...run(horn, [62, 62, 62], 0.13),
  ...after(0.39, chord(horn, [50, 62, 69], 0.5), thud(110, 0.6, 0.7)),
  ...after(0.95, chord(horn, [46, 65, 70], 0.34), thud(100, 0.4, 0.5)),
  ...after(
    1.35,
    chord(horn, [48, 67, 72], 0.34),
    series([110, 110, 110], 0.13, (hz) => thud(hz, 0.3, 0.45)),
  ),
  ...after(1.3, whoosh(3000, 7000, 1.3, 0.22, 0.6)),
  ...after(
    1.75,
    scaled(0.85, chord(horn, [50, 66, 69, 74], 1.5)),
    thud(95, 1.1, 0.8),
    scaled(0.5, run(harp, [74, 78, 81, 86, 90], 0.07)),
  ),
];

/** Short pieces of music, during which the theme is lowered. */
export const STINGS = {
  won: [
    ...scaled(0.8, run(horn, [57, 62], 0.12)),
    ...after(0.24, scaled(0.6, chord(horn, [62, 66, 69], 0.35))),
  ],
  victory,
  crowned: [
    ...scaled(0.6, run(harp, [50, 57, 62, 66, 69, 74, 78, 81], 0.09)),
    ...after(
      0.5,
      scaled(0.7, chord(choir, [57, 62, 66, 69], 2)),
      scaled(0.7, run(bell, [74, 69, 78], 0.4)),
    ),
  ],
  defeat: [
    ...run(viol, [69, 67, 65, 64], 0.42),
    ...scaled(0.6, chord(choir, [50, 57], 2.8)),
    ...after(1.7, chord(viol, [62], 1.2), chord(bell, [50], 0)),
  ],
  descent: [
    ...series([50, 45], 0.7, (note) => chord(bell, [note, note + 12], 0)),
    ...thud(80, 1.4, 0.7),
  ],
} satisfies Record<string, Patch>;

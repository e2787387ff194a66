import { bones, glass, harp } from '../synth/instruments';
import type { Patch } from '../synth/synth';
import {
  after,
  chord,
  clang,
  glide,
  knock,
  ping,
  run,
  scaled,
  series,
  thud,
  whoosh,
} from './patches';

/** When each bounce of a throw lands, and its pitch. They come closer as the dice settle. */
const BOUNCES = [
  [0, 620],
  [0.045, 840],
  [0.11, 540],
  [0.19, 760],
  [0.25, 930],
  [0.32, 660],
  [0.38, 800],
  [0.42, 580],
  [0.46, 880],
  [0.49, 720],
] as const;

/** The dice, the counting of a hand, the elements, and interference. */
export const DICE = {
  roll: BOUNCES.flatMap(([at, hz]) => after(at, knock(hz, 1.4 - at * 1.3))),
  hold: [...knock(420, 1.3), ...after(0.035, knock(700))],
  release: [...knock(620, 0.8), ...after(0.035, knock(360))],
  turn_die: [...series([700, 900], 0.06, knock), ...after(0.1, ping(1568, 0.4, 0.5))],

  count_hand: [...knock(300), ...scaled(0.5, chord(bones, [48, 60], 0))],
  count_chips: [...scaled(0.5, chord(bones, [60], 0)), ...knock(523, 0.35)],
  count_mult: [
    { wave: 'square', hz: 261.6, gain: 0.2, decay: 0.4, filter: [2600, 500] },
    ...ping(523.3, 0.4, 0.6),
  ],
  count_times: [...thud(170, 0.25, 0.5), ...ping(523.3, 0.7), ...after(0.05, ping(784, 0.7, 0.7))],
  trigger: series([1175, 1568], 0.04, (hz) => ping(hz, 0.2, 0.5)),

  combo: [...scaled(0.7, run(harp, [67, 72, 76, 79, 84], 0.04)), ...thud(120, 0.4, 0.5)],
  fire: [
    ...whoosh(250, 1300, 0.7, 1.7, 0.8),
    ...series([2600, 3900, 3100, 4400, 2900], 0.083, (hz) => [
      { wave: 'noise', hz, q: 3, gain: 0.5, decay: 0.03 },
    ]),
  ],
  ice: [
    ...series([3136, 2349, 3951, 2794], 0.045, (hz) => ping(hz, 0.6, 0.45)),
    ...whoosh(7000, 4000, 0.25, 0.3),
  ],
  lightning: [
    ...series([2400, 1500, 3000], 0.04, (hz) => glide('sawtooth', hz, 180, 0.09, 0.17)),
    ...after(0.1, thud(110, 0.8, 0.6)),
  ],
  wind: [...whoosh(400, 1500, 0.6, 2.4, 6), ...after(0.25, whoosh(1400, 500, 0.7, 2, 6))],

  lock: [...clang(520, 0.12), ...after(0.09, knock(210), clang(380, 0.3))],
  chain_lock: [
    ...series([1300, 1050, 1450, 960, 1200], 0.05, (hz) => clang(hz, 0.12, 0.6)),
    ...after(0.28, knock(190), clang(340, 0.3)),
  ],
  steal: [...whoosh(700, 5000, 0.2), ...glide('sine', 500, 1700, 0.16, 0.12)],
  jam: series([190, 170, 150, 100], 0.06, (hz) => [
    ...knock(hz, 0.8),
    ...glide('square', hz, hz, 0.04, 0.08),
  ]),
  hex: [...glide('triangle', 622, 415, 0.6, 0.14), ...glide('triangle', 440, 294, 0.6, 0.14)],
  crack: [...series([1500, 1100, 1900], 0.025, knock), ...after(0.07, thud(220, 0.2, 0.6))],
  douse: [
    ...whoosh(6000, 2200, 0.55, 0.5),
    ...series([500, 700, 420], 0.07, (hz) => glide('sine', hz, hz * 2, 0.05, 0.15)),
  ],
  chaos: series([880, 370, 1175, 523, 1480, 311], 0.05, (hz) =>
    glide('triangle', hz, hz * 1.3, 0.07, 0.2),
  ),
  corrupt: series([150, 120, 170, 95], 0.09, (hz) => glide('sawtooth', hz, hz * 0.6, 0.18, 0.24)),
  seal: [...whoosh(1500, 300, 0.15), ...after(0.12, thud(150, 0.35, 0.8), clang(220, 0.7, 0.5))],
  silence: [...whoosh(4200, 2800, 0.5, 0.5, 3), ...glide('sine', 880, 110, 0.35, 0.14)],
  cleanse: scaled(0.55, run(glass, [76, 81, 88], 0.06)),
} satisfies Record<string, Patch>;

import { bell, choir, glass, harp } from '../synth/instruments';
import type { Patch } from '../synth/synth';
import {
  after,
  chord,
  clang,
  coins,
  glide,
  knock,
  ping,
  run,
  scaled,
  series,
  thud,
  whoosh,
} from './patches';

/** The map, the rooms between fights, and the page's own controls. */
export const ROOMS = {
  click: knock(760, 0.65),
  refuse: series([156, 131], 0.1, (hz) => glide('square', hz, hz, 0.09, 0.13)),
  footsteps: series([150, 125, 140], 0.15, (hz) => [
    ...thud(hz, 0.12, 0.4),
    ...knock(hz * 3, 0.25),
  ]),
  parchment: [...whoosh(2400, 4200, 0.13, 0.45), ...after(0.1, whoosh(3600, 1800, 0.2, 0.4))],
  shop: series([1760, 2093, 1760, 2093], 0.08, (hz) => ping(hz, 0.6, 0.4)),
  camp: [
    ...whoosh(200, 700, 0.9, 1.3, 0.7),
    ...series([1100, 1500, 950], 0.21, (hz) => knock(hz, 0.3)),
  ],
  chest: [
    ...glide('sawtooth', 95, 150, 0.25, 0.1),
    ...after(0.25, knock(170), scaled(0.4, run(glass, [79, 83, 86, 91], 0.06))),
  ],
  omen: scaled(0.55, run(glass, [69, 75, 80], 0.16)),
  choose: [...knock(330, 0.7), ...scaled(0.5, chord(harp, [57, 64], 0))],
  gold: coins(4),
  pay: scaled(0.8, coins(2)),
  buy: [...coins(5), ...after(0.3, knock(260))],
  rest: [
    ...scaled(0.5, run(harp, [48, 55, 60, 64, 67], 0.13)),
    ...scaled(0.4, chord(choir, [55, 64], 0.9)),
  ],
  relic: [...scaled(0.6, run(glass, [72, 76, 79, 84], 0.07)), ...scaled(0.5, chord(bell, [60], 0))],
  temper: [
    ...series([880, 880], 0.2, (hz) => [...clang(hz, 0.7), ...knock(300, 0.7)]),
    ...after(0.45, whoosh(6000, 3000, 0.5, 0.3)),
  ],
  loss: [...scaled(0.6, run(harp, [64, 60, 54], 0.09)), ...after(0.2, knock(180, 0.7))],
  pocket: [...knock(380, 0.6), ...after(0.05, clang(1900, 0.25, 0.5))],
  quaff: series([300, 380, 470, 600], 0.07, (hz) => glide('sine', hz, hz * 1.8, 0.06, 0.2)),
  invoke: [...whoosh(800, 4000, 0.25, 0.5), ...after(0.1, ping(1319, 0.6, 0.7))],
  vigour: [
    ...series([90, 110], 0.18, (hz) => thud(hz, 0.25, 0.6)),
    ...after(0.3, ping(659, 0.7, 0.6)),
  ],
  pact: [...thud(100, 0.8, 0.8), ...scaled(0.7, chord(bell, [50, 56], 0))],
  skill: scaled(0.6, run(glass, [74, 81, 86], 0.08)),
  unlock: [...clang(700, 0.15), ...after(0.1, scaled(0.5, run(glass, [79, 86, 91], 0.07)))],
  achievement: [
    ...scaled(0.55, run(harp, [72, 76, 79, 84, 88], 0.07)),
    ...after(0.35, scaled(0.5, chord(bell, [79, 84], 0))),
  ],
} satisfies Record<string, Patch>;

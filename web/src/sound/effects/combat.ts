import { bell, choir, harp, horn } from '../synth/instruments';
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

const slash: Patch = [{ wave: 'noise', hz: 4200, to: 900, q: 1.2, gain: 0.75, decay: 0.2 }];
const fallingBones = series([520, 380, 610, 330, 450, 290], 0.065, (hz) => knock(hz, 0.6));

export const COMBAT = {
  fight: [
    ...whoosh(2000, 6500, 0.25, 0.5, 4),
    ...after(0.14, clang(1480, 0.6, 0.5), thud(110, 0.4, 0.6)),
  ],
  elite: [...thud(100, 0.7), ...scaled(0.8, chord(horn, [45, 52], 0.6))],
  boss: [
    ...series([95, 80], 0.45, (hz) => thud(hz, 1)),
    ...after(0.45, scaled(0.8, chord(horn, [38, 45, 51], 1.1)), chord(bell, [50], 0)),
  ],
  phase: [
    ...glide('sawtooth', 55, 165, 0.8, 0.2),
    ...after(0.6, thud(90, 1), scaled(0.7, chord(choir, [60, 63, 66], 1))),
  ],

  lunge: whoosh(350, 1600, 0.22, 1.2),
  scheme: [...glide('triangle', 147, 196, 0.3, 0.2), ...whoosh(300, 600, 0.3, 0.6)],
  graze: [...scaled(0.7, slash), ...thud(220, 0.16, 0.55)],
  blow: [...slash, ...thud(170, 0.35, 0.95)],
  smash: [
    ...slash,
    ...thud(150, 0.9, 1.3),
    ...clang(310, 0.8, 0.7),
    ...after(0.07, thud(90, 0.9, 0.8)),
  ],
  hurt: [...thud(130, 0.4), ...glide('sawtooth', 190, 90, 0.18, 0.2)],
  burn: whoosh(900, 2800, 0.35, 0.9, 0.8),
  blocked: [...clang(430, 0.45), ...thud(200, 0.15, 0.6)],
  guard: [...knock(240, 0.7), ...after(0.03, clang(660, 0.3, 0.6))],
  parry: [...clang(1245, 1.1, 1.1), ...scaled(0.6, slash), ...after(0.06, clang(1865, 0.8, 0.5))],
  heal: scaled(0.6, run(harp, [67, 71, 74, 79], 0.07)),
  boon: [...glide('triangle', 330, 660, 0.2, 0.18), ...after(0.14, ping(988, 0.4, 0.5))],
  bane: [...glide('triangle', 466, 220, 0.28, 0.18), ...glide('sine', 494, 233, 0.28, 0.1)],
  delay: series([900, 680, 500], 0.13, (hz) => knock(hz, 0.8)),
  hasten: series([500, 680, 900, 1100], 0.055, (hz) => knock(hz, 0.7)),
  summon: [...glide('sawtooth', 70, 210, 0.45, 0.18), ...after(0.15, fallingBones)],
  slain: [
    ...glide('sawtooth', 240, 50, 0.45, 0.18),
    ...thud(120, 0.5, 0.7),
    ...after(0.16, fallingBones),
  ],
  fallen: [
    ...thud(85, 1.3, 1.3),
    ...glide('sawtooth', 160, 35, 0.9, 0.2),
    ...after(0.3, fallingBones),
  ],
} satisfies Record<string, Patch>;

import type { Element } from '../../generated/protocol';
import { across, after, scaled, together, type Effect } from './effect';
import { debris, falling, rising, spray } from './particles';
import { bolt, cut, glow, rays, ring, spikes, whirl } from './strokes';

const flames = (count: number, size = 0.26): Effect =>
  rising({ shape: 'flame', tint: 'ember', count, size, reach: 0.75 });

const snow = (count: number): Effect =>
  falling({ shape: 'flake', tint: 'frost', count, poise: 'spinning', size: 0.15 });

const sparks = (count: number): Effect =>
  spray({ shape: 'zigzag', tint: 'storm', count, size: 0.22, life: 420 });

const driven = { heading: 0.15, fan: 0.3, reach: 1.8, scatter: 0.45, stagger: 300 };
const leaves = (count: number): Effect =>
  spray({ ...driven, shape: 'leaf', tint: 'gale', count, size: 0.17 });

/** Fire rises, ice grows from the floor, lightning falls and wind circles. */
export const ELEMENT_EFFECTS: Record<Element, Effect> = {
  fire: flames(7, 0.32),
  ice: together(spikes('frost', 3, 0.55), snow(3)),
  lightning: together(bolt('storm', 1.1), sparks(3)),
  wind: whirl('gale', 3),
};

const COMBO_EFFECTS: Partial<Record<string, Effect>> = {
  kindle: together(glow('ember'), flames(14)),
  frost: together(spikes('frost', 5, 0.55), snow(8)),
  spark: together(ring('storm'), sparks(12)),
  gust: together(leaves(12), across(3, 70, cut('gale', 0.1, 1.1))),
  steam: together(
    flames(4, 0.2),
    rising({ shape: 'puff', tint: 'iron', count: 16, size: 0.36, life: 750 }),
  ),
  plasma: together(glow('shadow', 0.9), whirl('shadow', 4, 'vortex'), sparks(8), flames(5)),
  wildfire: together(
    glow('ember'),
    spray({ ...driven, shape: 'flame', tint: 'ember', count: 24, size: 0.26, heading: -0.3 }),
  ),
  shatter: together(
    spikes('frost', 4),
    after(160, bolt('storm')),
    after(240, debris({ shape: 'shard', tint: 'frost', count: 18, size: 0.2, reach: 1.2 })),
  ),
  blizzard: together(
    whirl('frost', 3),
    spray({ ...driven, shape: 'flake', tint: 'frost', count: 28, heading: 0.5 }),
  ),
  tempest: together(
    whirl('gale', 4),
    after(140, bolt('storm')),
    falling({ shape: 'streak', tint: 'frost', count: 16, reach: 1.2, size: 0.2 }),
  ),
  inferno: together(glow('ember', 1.1, 700), ring('ember', 1.3, 'flat'), flames(30, 0.42)),
  glacier: together(ring('frost', 1.3, 'flat'), spikes('frost', 9, 1.25), snow(14)),
  thunderstorm: together(glow('storm', 0.9), across(4, 80, bolt('storm', 1.9)), sparks(10)),
  cyclone: together(scaled(1.35, whirl('gale', 9)), leaves(14), ring('gale', 1.2, 'flat')),
  cataclysm: together(
    spikes('frost', 7),
    after(70, scaled(1.2, whirl('gale', 5))),
    after(140, flames(14, 0.34)),
    after(210, across(2, 70, bolt('storm', 1.9)), rays('gold', 12, 1.5), ring('gold', 1.6)),
  ),
};

/** A combo from other rules data is drawn as its elements. */
export function comboEffect(id: string, elements: Element[]): Effect {
  return COMBO_EFFECTS[id] ?? together(...elements.map((element) => ELEMENT_EFFECTS[element]));
}

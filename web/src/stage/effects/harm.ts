/** The effects of hits, blocks, statuses and deaths. A `force` runs from 0 to 1. */
import type { Weapon } from '../../art/gaits';
import { icons } from '../../art/icons';
import { STATUS_TINTS, type Tint } from '../../art/tints';
import type { Status } from '../../generated/protocol';
import { after, mix, scaled, together, type Effect } from './effect';
import { debris, falling, rising, spray, type Shape } from './particles';
import { stamp } from './stamps';
import { cut, glow, rays, ring, whirl } from './strokes';

/** The forces from which a blow is drawn as a solid one, and as a crushing one. */
export const SOLID = 0.4;
export const CRUSHING = 0.7;

/** A hand lands as a nick, as a cross of cuts, or as an explosion. */
export function handLands(force: number, tint: Tint): Effect {
  const layers = [
    cut(tint, -0.7, mix(0.8, 2.1, force)),
    spray({ shape: 'streak', tint, count: mix(4, 34, force), reach: mix(0.5, 1.9, force) }),
  ];
  if (force >= SOLID) {
    layers.push(glow(tint, force), ring(tint, 1.5 * force), after(60, cut(tint, 0.7, 2 * force)));
  }
  if (force >= CRUSHING) {
    layers.push(
      rays(tint, 16, 2.4 * force),
      after(90, ring('ember', 2.8 * force, 'flat')),
      debris({ shape: 'star', tint: 'ember', count: 22, reach: 1.9, life: 1000 }),
    );
  }
  return together(...layers);
}

const WOUNDS: Record<Weapon, Effect> = {
  blade: cut('blood', 2.3, 1.4),
  claws: together(...[-0.17, 0, 0.17].map((aside) => cut('blood', 2, 1, aside))),
  fangs: together(cut('bone', 0, 0.9, -0.16), cut('bone', Math.PI, 0.9, -0.16)),
  maul: together(rays('blood', 9, 0.9), ring('earth', 1, 'flat')),
  spell: together(whirl('shadow', 3, 'vortex'), glow('shadow')),
  fire: together(glow('ember'), spray({ shape: 'flame', tint: 'ember', count: 9, size: 0.25 })),
};

export function attackLands(force: number, weapon: Weapon): Effect {
  const blood = debris({ shape: 'drop', tint: 'blood', count: mix(3, 18, force), size: 0.09 });
  return scaled(mix(0.8, 1.4, force), together(WOUNDS[weapon], blood));
}

export function stings(tint: Tint): Effect {
  return together(rays(tint, 7, 0.55), spray({ shape: 'star', tint, count: 5, reach: 0.5 }));
}

export const BLOCKED = together(
  stamp(icons.block, 'frost', 'press', 0.6),
  spray({ shape: 'streak', tint: 'frost', count: 10 }),
);
export const PARRIED = together(stamp(icons.parry, 'iron', 'press'), after(140, ring('frost')));
export const GUARDED = ring('frost', 0.55);
export const HEALED = rising({ shape: 'cross', tint: 'venom', count: 8 });
export const CLEANSED = together(
  ring('spirit'),
  rising({ shape: 'star', tint: 'spirit', count: 8 }),
);
export const SPARKLE = spray({ shape: 'star', tint: 'gold', count: 8, size: 0.22 });
export const RAISED = together(
  ring('shadow', 0.9, 'flat'),
  rising({ shape: 'puff', tint: 'shadow', count: 10, size: 0.25 }),
);

const STATUS_SHAPES: Record<Status, [typeof rising, Shape]> = {
  burn: [rising, 'flame'],
  weak: [falling, 'bone'],
  exposed: [falling, 'shard'],
  might: [rising, 'chevron'],
  regen: [rising, 'cross'],
  ward: [rising, 'star'],
  tailwind: [rising, 'leaf'],
};

export function statusTakes(status: Status): Effect {
  const [drift, shape] = STATUS_SHAPES[status];
  return drift({ shape, tint: STATUS_TINTS[status], count: 6, size: 0.17 });
}

const REMAINS: Record<Tint, [typeof rising, Shape]> = {
  bone: [debris, 'bone'],
  blood: [debris, 'drop'],
  ember: [rising, 'flame'],
  frost: [debris, 'shard'],
  storm: [spray, 'zigzag'],
  gale: [debris, 'drop'],
  venom: [debris, 'drop'],
  shadow: [rising, 'puff'],
  gold: [debris, 'coin'],
  iron: [debris, 'shard'],
  spirit: [rising, 'star'],
  earth: [debris, 'rubble'],
  cursed: [rising, 'flake'],
};

/** A death, with particles chosen by the creature's tint. */
export function perishes(tint: Tint, isGrand: boolean): Effect {
  const [scatter, shape] = REMAINS[tint];
  const remains = scatter({ shape, tint, count: 20, size: 0.16, reach: 1, life: 850 });
  if (!isGrand) return together(remains, ring(tint, 0.9, 'flat'));
  const throes = [0, 220, 440].map((wait) => after(wait, rays(tint, 9, 1.2), remains));
  return together(...throes, after(600, glow(tint, 1, 700), ring('gold', 2.2)));
}

export function arrives(tint: Tint): Effect {
  return together(
    ring(tint, 2, 'flat'),
    rays(tint, 14, 1.3),
    debris({ shape: 'rubble', tint: 'earth', count: 16, size: 0.07, reach: 1.2 }),
  );
}

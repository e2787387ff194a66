import { icons } from '../../art/icons';
import type { Interference } from '../../generated/protocol';
import { across, after, together, type Effect } from './effect';
import { chain, comet } from './flights';
import { debris, falling, rising, spray } from './particles';
import { stamp } from './stamps';
import { cut, glow, ring, whirl } from './strokes';

const FLIGHT_MS = 150;

/** A spell that flies from the enemy, and then does these things. */
function hurled(...effects: Effect[]): Effect {
  return together(comet({ tint: 'shadow', flight: FLIGHT_MS }), after(FLIGHT_MS, ...effects));
}

export const INTERFERENCE_EFFECTS: Record<Interference, Effect> = {
  lock: hurled(stamp(icons.lock, 'iron', 'drop'), after(140, ring('iron', 1, 'flat'))),
  chain_lock: together(chain('iron'), after(FLIGHT_MS, stamp(icons.chain_lock, 'iron', 'press'))),
  steal: together(
    stamp(icons.steal, 'gold', 'snatch', 1.1),
    after(220, spray({ shape: 'star', tint: 'gold', count: 6, size: 0.25 })),
  ),
  jam: hurled(
    stamp(icons.jam, 'earth', 'seize', 1.2),
    after(190, debris({ shape: 'streak', tint: 'ember', count: 12, size: 0.3, reach: 1.3 })),
  ),
  hex: hurled(
    glow('shadow', 1.1),
    stamp(icons.hex, 'shadow', 'spin', 1.25),
    rising({ shape: 'star', tint: 'shadow', count: 6, size: 0.25 }),
  ),
  crack: hurled(
    cut('bone', 1.9),
    after(70, cut('bone', 0.7, 0.9)),
    debris({ shape: 'rubble', tint: 'bone', count: 10, size: 0.2, reach: 1.1 }),
  ),
  douse: hurled(
    across(5, 40, falling({ shape: 'drop', tint: 'frost', count: 6, size: 0.2, reach: 1 })),
    after(220, across(5, 40, ring('frost', 0.5, 'flat'))),
  ),
  chaos: hurled(across(3, 70, whirl('shadow', 4, 'vortex')), stamp(icons.dice, 'shadow', 'spin')),
  corrupt: hurled(
    stamp(icons.corrupt, 'venom', 'sink', 1.1),
    falling({ shape: 'drop', tint: 'venom', count: 8, size: 0.22, life: 800 }),
  ),
  seal: hurled(stamp(icons.seal, 'blood', 'press', 0.55), after(140, ring('blood', 0.55))),
  silence: hurled(
    stamp(icons.silence, 'spirit', 'swell', 1.1),
    ...[0, 110, 220].map((wait) => after(wait, ring('spirit', 1.1))),
  ),
};

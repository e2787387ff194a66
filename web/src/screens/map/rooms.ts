import { icons } from '../../art/icons';
import type { Tint } from '../../art/tints';
import type { MapView, Room } from '../../generated/protocol';

export const ROOMS: Record<Room, { name: string; text: string; icon: string; tint: Tint }> = {
  fight: {
    name: 'Fight',
    text: 'Enemies, gold, and sometimes a relic.',
    icon: icons.fight,
    tint: 'iron',
  },
  elite: {
    name: 'Elite',
    text: 'A hard fight for a richer reward.',
    icon: icons.elite,
    tint: 'blood',
  },
  event: {
    name: 'Event',
    text: 'A stranger, a shrine or a gamble.',
    icon: icons.event,
    tint: 'spirit',
  },
  shop: {
    name: 'Shop',
    text: 'Spend gold on relics and consumables.',
    icon: icons.shop,
    tint: 'venom',
  },
  rest: {
    name: 'Rest site',
    text: 'Heal, temper a relic or regain a Parry.',
    icon: icons.rest,
    tint: 'ember',
  },
  treasure: {
    name: 'Treasure',
    text: 'A reward with no fight.',
    icon: icons.treasure,
    tint: 'gold',
  },
  boss: { name: 'Boss', text: 'Every path leads here.', icon: icons.boss, tint: 'bone' },
  curse: {
    name: 'The Curse',
    text: 'The last winner holds the throne.',
    icon: icons.curse,
    tint: 'cursed',
  },
};

/** The given nodes and all that lie beyond them. */
export function onwardFrom({ nodes }: Pick<MapView, 'nodes'>, starts: number[]): Set<number> {
  const reached = new Set(starts);
  // A set's iterator also visits what is added along the way.
  for (const node of reached) nodes[node]?.exits.forEach((exit) => reached.add(exit));
  return reached;
}

import { icons } from '../../art/icons';
import type { Tint } from '../../art/tints';
import type { MapView, NodeView, Room } from '../../generated/protocol';

interface Legend {
  name: string;
  text: string;
  icon: string;
  tint: Tint;
  /** Its colour on parchment. */
  ink: string;
}

export const ROOMS: Record<Room, Legend> = {
  fight: {
    name: 'Fight',
    text: 'Enemies, gold, and sometimes a relic.',
    icon: icons.fight,
    tint: 'iron',
    ink: '#2e2620',
  },
  elite: {
    name: 'Elite',
    text: 'A hard fight for a richer reward.',
    icon: icons.elite,
    tint: 'blood',
    ink: '#961a1c',
  },
  event: {
    name: 'Event',
    text: 'A stranger, a shrine or a gamble.',
    icon: icons.event,
    tint: 'spirit',
    ink: '#14506e',
  },
  shop: {
    name: 'Shop',
    text: 'Spend gold on relics and consumables.',
    icon: icons.shop,
    tint: 'venom',
    ink: '#27581c',
  },
  rest: {
    name: 'Rest site',
    text: 'Heal, temper a relic or regain a Parry.',
    icon: icons.rest,
    tint: 'ember',
    ink: '#9a3c06',
  },
  treasure: {
    name: 'Treasure',
    text: 'A reward with no fight.',
    icon: icons.treasure,
    tint: 'gold',
    ink: '#6e4a00',
  },
  boss: {
    name: 'Boss',
    text: 'Every path leads here.',
    icon: icons.boss,
    tint: 'bone',
    ink: '#2e2620',
  },
  curse: {
    name: 'The Curse',
    text: 'The last winner holds the throne.',
    icon: icons.curse,
    tint: 'cursed',
    ink: '#2a2f6e',
  },
};

/** The given nodes and all that lie beyond them. */
export function onwardFrom({ nodes }: Pick<MapView, 'nodes'>, starts: number[]): Set<number> {
  const reached = new Set(starts);
  // A set's iterator also visits what is added along the way.
  for (const node of reached) nodes[node]?.exits.forEach((exit) => reached.add(exit));
  return reached;
}

/** Where a node's roads lead, for a player who cannot trace them. */
export function waysOn({ nodes }: Pick<MapView, 'nodes'>, { exits }: NodeView): string | null {
  const names = exits.flatMap((exit) => (nodes[exit] ? [ROOMS[nodes[exit].room].name] : []));
  return names.length > 0 ? `Leads to: ${[...new Set(names)].join(', ')}.` : null;
}

import { icons } from '../../art/icons';
import type { Tint } from '../../art/tints';
import type { MapView, NodeView, Room } from '../../generated/protocol';
import { marked, series, t } from '../../text/messages';

interface Legend {
  icon: string;
  tint: Tint;
  /** Its colour on parchment. */
  ink: string;
}

export const ROOMS: Record<Room, Legend> = {
  fight: { icon: icons.fight, tint: 'iron', ink: '#2e2620' },
  elite: { icon: icons.elite, tint: 'blood', ink: '#961a1c' },
  event: { icon: icons.event, tint: 'spirit', ink: '#14506e' },
  shop: { icon: icons.shop, tint: 'venom', ink: '#27581c' },
  rest: { icon: icons.rest, tint: 'ember', ink: '#9a3c06' },
  treasure: { icon: icons.treasure, tint: 'gold', ink: '#6e4a00' },
  boss: { icon: icons.boss, tint: 'bone', ink: '#2e2620' },
  curse: { icon: icons.curse, tint: 'cursed', ink: '#2a2f6e' },
};

export function roomName(room: Room): string {
  return t('map-room-name', { room });
}

/** What a room holds, as marked text. */
export function roomText(room: Room): string {
  return marked('map-room-text', { room });
}

/** The given nodes and all that lie beyond them. */
export function onwardFrom({ nodes }: Pick<MapView, 'nodes'>, starts: number[]): Set<number> {
  const reached = new Set(starts);
  // A set's iterator also visits what is added along the way.
  for (const node of reached) nodes[node]?.exits.forEach((exit) => reached.add(exit));
  return reached;
}

/** Where a node's roads lead, for a player who cannot trace them. */
export function waysOn({ nodes }: Pick<MapView, 'nodes'>, { exits }: NodeView): string | null {
  const names = exits.flatMap((exit) => (nodes[exit] ? [roomName(nodes[exit].room)] : []));
  return names.length > 0 ? t('map-leads-to', { rooms: series([...new Set(names)]) }) : null;
}

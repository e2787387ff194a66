import type { Card } from '../../generated/protocol';
import type { Outcome } from '../../session/session.svelte';

export interface Loss {
  relics: Card[];
  /** The name of the modifier that took them, if one did. */
  modifier?: string;
}

/** The relics that a command cost the player, as they were before it. */
export function lossOf(outcome: Outcome): Loss | null {
  if (outcome.type !== 'accepted') return null;
  const { events, before, after } = outcome;
  const lost = events.filter((event) => event.type === 'relic_lost').map(({ id }) => id);
  const relics = before.run?.relics.filter(({ id }) => lost.includes(id)) ?? [];
  if (relics.length === 0) return null;
  const taken = events.find((event) => event.type === 'modifier_taken');
  return { relics, modifier: after.run?.modifiers.find(({ id }) => id === taken?.id)?.name };
}

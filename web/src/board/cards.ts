import type { Card } from '../generated/board';
import type { Codex, Rarity, Tint } from '../generated/protocol';

/** A board's cards have no rarity, so it is looked up among the game's own. */
export function withRarity<Item extends Card>(
  cards: Item[],
  known: { id: string; rarity: Rarity | null }[] = [],
): (Item & { rarity: Rarity | null })[] {
  return cards.map((card) => ({
    ...card,
    rarity: known.find(({ id }) => id === card.id)?.rarity ?? null,
  }));
}

export function tintOf(archetype: Card, codex: Codex | null): Tint {
  return codex?.archetypes.find(({ id }) => id === archetype.id)?.tint ?? 'bone';
}

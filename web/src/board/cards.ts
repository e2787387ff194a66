import type { Card, PoolDie } from '../generated/board';
import type { Codex, DieView, Rarity, Tint } from '../generated/protocol';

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

/** As the game's own dice, with the tint and rarity of each material that it knows. */
export function ownDice(
  pool: PoolDie[],
  codex: Codex | null,
): Pick<DieView, 'faces' | 'made_of'>[] {
  return pool.map(({ faces, material }) => {
    const known = codex?.materials.find(({ id }) => id === material?.id);
    const look = { tint: known?.tint ?? 'bone', rarity: known?.rarity ?? null };
    return { faces, made_of: material && { ...material, ...look } };
  });
}

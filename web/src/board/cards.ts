import type { Card, PoolDie } from '../generated/board';
import type { Card as OwnCard, Codex, DieView, Rarity, Tint } from '../generated/protocol';
import { language } from '../text/language.svelte';
import { plain } from '../text/marks';

/** The board's text knows a relic's level and the run's rules, so it is kept if it can be read. */
function textOf(card: Card, own: OwnCard, lang: string): string {
  return lang === language.tag && plain(own.text) !== card.text ? card.text : own.text;
}

/** A board's card may be English and has no rarity, so it is looked up among the game's own. */
export function ownCard<Item extends Card>(
  card: Item,
  known: OwnCard[] = [],
  lang = 'en',
): Item & { rarity: Rarity | null } {
  const own = known.find(({ id }) => id === card.id);
  if (!own) return { ...card, rarity: null };
  return { ...card, name: own.name, text: textOf(card, own, lang), rarity: own.rarity };
}

export function ownCards<Item extends Card>(
  cards: Item[],
  known?: OwnCard[],
  lang = 'en',
): (Item & { rarity: Rarity | null })[] {
  return cards.map((card) => ownCard(card, known, lang));
}

export function ownArchetype(
  archetype: Card,
  codex: Codex | null,
): { name: string; icon: string; tint: Tint } {
  const own = codex?.archetypes.find(({ id }) => id === archetype.id);
  return { name: own?.name ?? archetype.name, icon: archetype.icon, tint: own?.tint ?? 'bone' };
}

/** As the game's own dice, with the words and the look of each material that it knows. */
export function ownDice(
  pool: PoolDie[],
  codex: Codex | null,
): Pick<DieView, 'faces' | 'made_of'>[] {
  return pool.map(({ faces, material }) => {
    const tint = codex?.materials.find(({ id }) => id === material?.id)?.tint ?? 'bone';
    return { faces, made_of: material && { ...ownCard(material, codex?.materials), tint } };
  });
}

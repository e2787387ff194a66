import type { Card } from '../generated/protocol';
import type { Tip } from '../ui/tooltip.svelte';
import { humanised } from '../text/format';

/** A card, with what is known of it if it is a relic. */
export type Item = Card & { level?: number; builds?: string[]; mastered?: boolean };

/** "Rare relic", or "Rare relic, level 3 · Fire" for one that is tempered and serves a build. */
export function kindLine({ rarity, level = 1, builds = [], mastered }: Item, noun: string): string {
  const kind = humanised(rarity ? `${rarity} ${noun}` : noun);
  const rank = mastered ? 'Mastered' : `level ${level}`;
  const served = builds.map(humanised).join(', ');
  return [level > 1 ? `${kind}, ${rank}` : kind, served].filter(Boolean).join(' · ');
}

export function cardTip(card: Item, noun: string): Tip {
  return { title: card.name, kind: kindLine(card, noun), text: card.text };
}

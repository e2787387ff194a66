import type { Card } from '../generated/protocol';
import type { Tip } from '../ui/tooltip.svelte';
import { humanised } from '../util/format';

/** "Rare relic", or "Rare relic, level 3" once it is tempered. */
export function kindLine(card: Card & { level?: number }, noun: string): string {
  const kind = humanised(card.rarity ? `${card.rarity} ${noun}` : noun);
  return card.level !== undefined && card.level > 1 ? `${kind}, level ${card.level}` : kind;
}

export function cardTip(card: Card & { level?: number }, noun: string): Tip {
  return { title: card.name, kind: kindLine(card, noun), text: card.text };
}

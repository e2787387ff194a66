import type { Card } from '../generated/protocol';
import { series, t } from '../text/messages';
import type { Tip } from '../ui/tooltip.svelte';

/** A card, with what is known of it if it is a relic. */
export type Item = Card & { level?: number; build_names?: string[]; mastered?: boolean };

function kindOf({ rarity, level = 1, mastered }: Item, noun: string): string {
  const kind = rarity ? t('items-kind-of-rarity', { noun, rarity }) : t('items-kind', { noun });
  if (level <= 1) return kind;
  return mastered
    ? t('items-kind-mastered', { kind })
    : t('items-kind-with-level', { kind, level });
}

/**
 * "Rare relic", or "Rare relic, level 3 · Fire" for one that is tempered and serves a build.
 * `noun` is a variant of the message `items-kind`, in which an underscore stands for a space.
 */
export function kindLine(item: Item, noun: string): string {
  const kind = kindOf(item, noun.replaceAll(' ', '_'));
  return [kind, series(item.build_names ?? [])].filter(Boolean).join(' · ');
}

export function cardTip(card: Item, noun: string): Tip {
  return { title: card.name, kind: kindLine(card, noun), text: card.text };
}

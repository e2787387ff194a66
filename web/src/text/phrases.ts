// Phrases that many screens share.
import { t } from './messages';

export function place({ cycle, floor }: { cycle: number; floor: number }): string {
  return cycle > 0 ? t('place-in-cycle', { cycle, floor }) : t('place-floor', { floor });
}

export function rarityName(rarity: string): string {
  return t('rarity-name', { rarity });
}

export function elementName(element: string): string {
  return t('element-name', { element });
}

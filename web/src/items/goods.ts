import { icons } from '../art/icons';
import type { Card, LevelView, UpgradeView, WareView } from '../generated/protocol';
import { compact, counted } from '../text/format';

/** Something that a shop sells or a fight offers, as a card. */
export interface Goods {
  item: Card;
  noun: string;
}

const CARVED_ICONS = [icons.one, icons.two, icons.three, icons.four, icons.five, icons.six];

function plain(noun: string, name: string, icon: string, text: string): Goods {
  return { item: { id: name, name, icon, text, rarity: null }, noun };
}

export function levelCard({ family, name, level, text }: LevelView): Card {
  return { id: family, name: `${name}, level ${level}`, icon: icons[family], text, rarity: null };
}

export function goodsOf(offer: WareView | UpgradeView): Goods {
  const noun = 'price' in offer ? 'service' : 'upgrade';
  switch (offer.kind) {
    case 'relic':
      return { item: offer.relic, noun: 'relic' };
    case 'consumable':
      return { item: offer.consumable, noun: 'consumable' };
    case 'level':
      return { item: levelCard(offer.level), noun: 'hand level' };
    case 'material':
      return { item: offer.material, noun: 'material' };
    case 'carving': {
      const { value, faces } = offer.carving;
      const text = `Carve ${counted(faces, 'face')} of your dice to ${value}.`;
      return plain('carving', `Carve to ${value}`, CARVED_ICONS[value - 1] ?? icons.carve, text);
    }
    case 'temper':
      return plain(noun, 'Tempering', icons.temper, 'Raise one of your relics a level.');
    case 'heal': {
      const text = offer.hp > 0 ? `Heal ${compact(offer.hp)} HP.` : 'Mends your wounds.';
      return plain(noun, 'Healing', icons.heal, text);
    }
    case 'gold':
      return plain(noun, 'Purse', icons.gold, `Gain ${compact(offer.gold)} gold.`);
  }
}

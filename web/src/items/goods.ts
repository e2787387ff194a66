import { icons } from '../art/icons';
import type { Tint } from '../art/tints';
import type { Card, LevelView, UpgradeView, WareView } from '../generated/protocol';
import { compact } from '../text/format';
import { figure, marked, t } from '../text/messages';

/** Something that a shop sells or a fight offers, as a card. */
export interface Goods {
  item: Card & { tint?: Tint };
  noun: string;
}

const CARVED_ICONS = [icons.one, icons.two, icons.three, icons.four, icons.five, icons.six];

export function levelCard({ family, name, level, text }: LevelView): Card {
  const title = t('items-family-level', { family: name, level });
  return { id: family, name: title, icon: icons[family], text, rarity: null };
}

export function goodsOf(offer: WareView | UpgradeView): Goods {
  const noun = 'price' in offer ? 'service' : 'upgrade';

  function described(name: string, icon: string, text: string): Card {
    return { id: offer.kind, name, icon, text, rarity: null };
  }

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
      const icon = CARVED_ICONS[value - 1] ?? icons.carve;
      const text = marked('items-carving-text', { faces, value });
      return { item: described(t('items-carving', { value }), icon, text), noun: 'carving' };
    }
    case 'temper': {
      const text = marked('items-tempering-text');
      return { item: described(t('items-tempering'), icons.temper, text), noun };
    }
    case 'heal': {
      const hp = figure(offer.hp, compact);
      const text =
        offer.hp > 0 ? marked('items-healing-text', { hp }) : marked('items-healing-unhurt');
      return { item: { ...described(t('items-healing'), icons.heal, text), tint: 'venom' }, noun };
    }
    case 'gold': {
      const text = marked('items-purse-text', { gold: figure(offer.gold, compact) });
      return { item: described(t('items-purse'), icons.gold, text), noun };
    }
  }
}

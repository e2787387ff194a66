import { icons } from '../../art/icons';
import { STATUS_TINTS, type Tint } from '../../art/tints';
import type { Deed } from '../../generated/protocol';
import { compact } from '../../text/format';
import { figure, marked, t } from '../../text/messages';

export function blowsLabel(damage: number, hits: number): string {
  return hits > 1 ? `${compact(damage)}×${hits}` : compact(damage);
}

/** Marked. */
export function blowsInWords(damage: number, hits: number): string {
  return marked('combat-countdown-blows', { hits, damage: figure(damage, compact) });
}

/** How one part of an enemy's intent is drawn. */
export function deedLook(deed: Deed): { icon: string; tint: Tint; figure?: string } {
  switch (deed.kind) {
    case 'attack':
      return { icon: icons.attack, tint: 'blood', figure: blowsLabel(deed.damage, deed.hits) };
    case 'hand': {
      const { least, most, mean } = deed.forecast;
      const range = t('combat-intent-range', {
        least: compact(least),
        most: compact(most),
        mean: compact(mean),
      });
      return { icon: icons.dice, tint: 'blood', figure: range };
    }
    case 'interfere':
      return {
        icon: icons[deed.interference],
        tint: 'shadow',
        figure: deed.count > 1 ? `×${deed.count}` : undefined,
      };
    case 'block':
      return { icon: icons.block, tint: 'frost', figure: compact(deed.amount) };
    case 'heal':
      return { icon: icons.heal, tint: 'venom', figure: compact(deed.amount) };
    case 'buff':
    case 'debuff':
      return {
        icon: icons[deed.status],
        tint: STATUS_TINTS[deed.status],
        figure: compact(deed.stacks),
      };
    case 'summon':
      return { icon: icons.summon, tint: 'bone' };
    case 'wait':
      return { icon: icons.wait, tint: 'iron' };
    default:
      return { icon: icons.spark, tint: 'gold' };
  }
}

export function isBlow({ kind }: Deed): boolean {
  return kind === 'attack' || kind === 'hand';
}

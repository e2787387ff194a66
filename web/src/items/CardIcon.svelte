<!-- @component A piece of content as an icon with a tooltip; one em square. -->
<script lang="ts">
  import { itemTint } from '../art/item-tint';
  import type { Card } from '../generated/protocol';
  import { t } from '../text/messages';
  import ItemIcon from '../ui/ItemIcon.svelte';
  import WithTooltip from '../ui/WithTooltip.svelte';
  import { cardTip } from './card-tip';

  interface Props {
    card: Card & { level?: number };
    noun:
      | 'relic'
      | 'material'
      | 'keystone'
      | 'skill'
      | 'modifier'
      | 'consumable'
      | 'achievement'
      | 'hand level'
      | 'knack'
      | 'boon'
      | 'challenge';
    cursed?: boolean;
  }

  const { card, noun, cursed = false }: Props = $props();
  const level = $derived(card.level ?? 1);
</script>

<WithTooltip tip={cardTip(card, noun)} label={card.name}>
  <ItemIcon
    icon={card.icon}
    tint={itemTint(card)}
    rarity={card.rarity ?? 'common'}
    shape={noun === 'relic' ? 'relic' : 'consumable'}
    badge={level > 1 ? t('items-level-badge', { level }) : null}
    {cursed}
  />
</WithTooltip>

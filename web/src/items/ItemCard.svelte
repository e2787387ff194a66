<!-- @component A relic or a consumable as a card to choose. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { itemTint } from '../art/item-tint';
  import type { Card as Item } from '../generated/protocol';
  import Card from '../ui/Card.svelte';
  import { kindLine } from './card-tip';

  type CardProps = Omit<ComponentProps<typeof Card>, 'name' | 'text' | 'icon'>;

  const {
    item,
    noun,
    kind,
    ...card
  }: CardProps & { item: Item & { level?: number }; noun: string } = $props();
</script>

<Card
  name={item.name}
  text={item.text}
  icon={item.icon}
  tint={itemTint(item)}
  rarity={item.rarity ?? 'common'}
  kind={kind ?? kindLine(item, noun)}
  {...card}
/>

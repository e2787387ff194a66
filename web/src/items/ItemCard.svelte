<!-- @component A relic or a consumable as a card to choose. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { itemTint } from '../art/item-tint';
  import Card from '../ui/Card.svelte';
  import { kindLine, type Item } from './card-tip';

  type CardProps = Omit<ComponentProps<typeof Card>, 'name' | 'text' | 'icon'>;

  const { item, noun, kind, ...card }: CardProps & { item: Item; noun: string } = $props();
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

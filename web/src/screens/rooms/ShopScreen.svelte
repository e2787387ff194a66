<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import Centrepiece from '../../art/scenery/Centrepiece.svelte';
  import type { Card, RunView, ShopView, WareView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import { compact } from '../../ui/format';
  import ItemCard from './ItemCard.svelte';
  import RelicPicker from './RelicPicker.svelte';
  import Room from './Room.svelte';

  const { shop, run }: { shop: ShopView; run: RunView } = $props();
  const session = useSession();

  let needsSlot: { item: number; ware: WareView } | null = $state(null);

  function goods(ware: WareView): { item: Card; noun: string } {
    const service = (name: string, icon: string, text: string): ReturnType<typeof goods> => ({
      item: { id: ware.kind, name, icon, text, rarity: null },
      noun: 'service',
    });
    switch (ware.kind) {
      case 'relic':
        return { item: ware.relic, noun: 'relic' };
      case 'consumable':
        return { item: ware.consumable, noun: 'consumable' };
      case 'temper':
        return service('Tempering', icons.temper, 'Raise one of your relics a level.');
      case 'heal':
        return service('Healing', icons.heal, `Heal ${compact(ware.hp)} HP.`);
    }
  }

  function buy(item: number, slot?: number): void {
    needsSlot = null;
    void session.send({ type: 'buy', item, slot });
  }

  function choose(ware: WareView, item: number): void {
    if (ware.slots.length > 0) needsSlot = { item, ware };
    else buy(item);
  }
</script>

<Room
  title="The Pedlar"
  story={shop.wares.length > 0
    ? 'Every piece has had a careful owner. Briefly.'
    : 'The shelves are bare.'}
  --choices-width="50rem"
  --centrepiece-size="5.5rem"
>
  {#snippet centrepiece()}<Centrepiece room="shop" />{/snippet}
  <div class="wares" role="group" aria-label="Wares">
    {#each shop.wares as ware, item (item)}
      <ItemCard
        {...goods(ware)}
        row
        key={item < 9 ? String(item + 1) : undefined}
        refusal={ware.sold ? '' : ware.refusal}
        onchoose={() => choose(ware, item)}
      >
        {#snippet footer()}
          <b class={['price', { beyond: ware.refusal !== null }]}>
            {#if ware.sold}Sold{:else}<Icon name={icons.gold} tint="gold" />{compact(
                ware.price,
              )}<span class="visually-hidden">gold</span>{/if}
          </b>
        {/snippet}
      </ItemCard>
    {/each}
  </div>
  {#snippet actions()}
    <Button variant="primary" key="Enter" onclick={() => session.send({ type: 'leave' })}>
      Leave
    </Button>
  {/snippet}
</Room>

{#if needsSlot}
  {const { item, ware } = $derived(needsSlot)}
  <RelicPicker
    relics={run.relics}
    slots={ware.slots}
    incoming={ware.kind === 'relic' ? ware.relic.name : undefined}
    onpick={(slot) => buy(item, slot)}
    oncancel={() => (needsSlot = null)}
  />
{/if}

<style>
  .wares {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(22rem, 1fr));
    gap: 0.55rem;
  }
  .price {
    display: grid;
    justify-items: center;
    color: var(--gold);
    font-size: 1.25rem;
  }
  .beyond {
    color: var(--text-dim);
  }
</style>

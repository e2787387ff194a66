<script lang="ts">
  import { STALL } from '../../art/scenery/rooms/room-settings';
  import RoomScene from '../../art/scenery/rooms/RoomScene.svelte';
  import type { RunView, ShopView, WareView } from '../../generated/protocol';
  import { goodsOf } from '../../items/goods';
  import { changesADie, type DieOffer } from '../../pool/offer';
  import PoolDialog from '../../pool/PoolDialog.svelte';
  import { useSession } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import { compact } from '../../text/format';
  import RelicPicker from './RelicPicker.svelte';
  import Room from './Room.svelte';
  import Ware from './Ware.svelte';

  const { shop, run }: { shop: ShopView; run: RunView } = $props();
  const session = useSession();

  const GREETING = 'Every piece has had a careful owner. Briefly.';
  const THANKS = [
    'A fine choice. I shall have it back soon enough.',
    'It suits you. It suited the last one, too.',
    'No need to wrap it, I think.',
  ];

  let remark: string | null = $state(null);
  let needsSlot: { item: number; ware: WareView } | null = $state(null);
  let needsDie: { item: number; ware: DieOffer } | null = $state.raw(null);
  let isSelling = $state(false);

  const saleable = $derived(run.relics.flatMap((it, slot) => (it.sale_price === null ? [] : slot)));

  async function sell(slot: number): Promise<void> {
    isSelling = false;
    if (await session.send({ type: 'sell_relic', slot })) remark = 'I knew it would come home.';
  }

  async function restock(refusal: string | null): Promise<void> {
    if (refusal) remark = refusal;
    else if (await session.send({ type: 'restock' })) remark = 'I keep these for good customers.';
  }

  async function buy(item: number, slot?: number): Promise<void> {
    needsSlot = null;
    if (await session.send({ type: 'buy', item, slot })) {
      remark = THANKS[shop.wares.filter(({ sold }) => sold).length % THANKS.length] ?? null;
    }
  }

  /** The die is picked before the gold is paid. The engine takes the two as separate commands. */
  async function buyFor(item: number, die: number, face?: number): Promise<void> {
    needsDie = null;
    if (await session.send({ type: 'buy', item })) {
      await session.send({ type: 'take_upgrade', choice: 0, die, face });
    }
  }

  function choose(ware: WareView, item: number): void {
    if (ware.sold) remark = 'Gone, and you know where.';
    else if (ware.refusal) remark = ware.refusal;
    else if (ware.slots.length > 0) needsSlot = { item, ware };
    else if (changesADie(ware)) needsDie = { item, ware };
    else void buy(item);
  }
</script>

<Room
  title="The Pedlar"
  story="“{remark ?? (shop.wares.length > 0 ? GREETING : 'The shelves are bare.')}”"
  --choices-width="min({shop.wares.length > 8 ? 28 : 20}rem + 34rem * var(--text-scale), 82vw)"
  --scene-height="11rem"
>
  {#snippet scene()}<RoomScene setting={STALL} {run} />{/snippet}
  <div
    class="cabinet"
    role="group"
    aria-label="Wares"
    style:--columns={shop.wares.length > 8 ? 5 : 4}
  >
    {#each shop.wares as ware, item (item)}
      <Ware
        {ware}
        {...goodsOf(ware)}
        dear={ware.price > run.gold}
        key={item < 10 ? String((item + 1) % 10) : undefined}
        onchoose={() => choose(ware, item)}
      />
    {/each}
  </div>
  {#snippet actions()}
    {#if saleable.length > 0}
      <Button key="s" keyLabel="Sell a relic" onclick={() => (isSelling = true)}>Sell</Button>
    {/if}
    {#if shop.restock}
      {const { price, refusal } = $derived(shop.restock)}
      <Button key="r" aria-disabled={refusal !== null} onclick={() => restock(refusal)}>
        Restock for <b>{price > 0 ? compact(price) : 'free'}</b>
      </Button>
    {/if}
    <Button variant="primary" key="Enter" onclick={() => session.send({ type: 'leave' })}>
      Leave
    </Button>
  {/snippet}
</Room>

{#if isSelling}
  <RelicPicker
    relics={run.relics}
    slots={saleable}
    selling
    onpick={sell}
    oncancel={() => (isSelling = false)}
  />
{/if}

{#if needsDie}
  {const { item, ware } = $derived(needsDie)}
  <PoolDialog
    {run}
    offers={[ware]}
    oncommit={(_, die, face) => buyFor(item, die, face)}
    onclose={() => (needsDie = null)}
  />
{/if}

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
  .cabinet {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    margin-top: 1.1rem;
    border: 0.45rem solid #4a2d18;
    border-top-width: 0.9rem;
    background: repeating-linear-gradient(90deg, #24160f 0 3.1rem, #0f0906 3.2rem 3.3rem);
    box-shadow:
      0 0 0 0.1rem #120a06,
      0 0.4rem 0.8rem #000;
  }

  /* A striped awning with a scalloped edge. */
  .cabinet::before {
    position: absolute;
    z-index: 1;
    inset: -2.3rem -0.9rem auto;
    height: 2.3rem;
    background:
      linear-gradient(#000a, #0000 55%, #0003),
      linear-gradient(90deg, #5d2d78 50%, #d2b06a 0) 0 0 / calc(100% / var(--stripes) * 2);
    mask:
      linear-gradient(#000 60%, #0000 0),
      radial-gradient(50% 40% at 50% 60%, #000 96%, #0000) 0 0 / calc(100% / var(--stripes));
    content: '';
    --stripes: 21;
  }

  @media (orientation: portrait) {
    .cabinet {
      grid-template-columns: minmax(0, 1fr);
    }
    .cabinet::before {
      --stripes: 11;
    }
  }
</style>

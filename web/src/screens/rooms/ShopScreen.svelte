<script lang="ts">
  import { STALL } from '../../art/scenery/rooms/room-settings';
  import RoomScene from '../../art/scenery/rooms/RoomScene.svelte';
  import type { RunView, ShopView, WareView } from '../../generated/protocol';
  import { goodsOf } from '../../items/goods';
  import { changesADie, type DieOffer } from '../../pool/offer';
  import PoolDialog from '../../pool/PoolDialog.svelte';
  import { useSession } from '../../session/session.svelte';
  import { compact } from '../../text/format';
  import { figure, marked, t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import BoldMarks from '../../ui/BoldMarks.svelte';
  import RelicPicker from './RelicPicker.svelte';
  import Room from './Room.svelte';
  import Ware from './Ware.svelte';

  const { shop, run }: { shop: ShopView; run: RunView } = $props();
  const session = useSession();

  const THANKS = [
    () => t('rooms-pedlar-fine-choice'),
    () => t('rooms-pedlar-suits-you'),
    () => t('rooms-pedlar-no-wrapping'),
  ];

  /** A function, so that it is worded again when the language changes. */
  let remark = $state(greeting);
  let needsSlot: { item: number; ware: WareView } | null = $state(null);
  let needsDie: { item: number; ware: DieOffer } | null = $state.raw(null);
  let isSelling = $state(false);

  const saleable = $derived(run.relics.flatMap((it, slot) => (it.sale_price === null ? [] : slot)));

  function greeting(): string {
    return shop.wares.length > 0 ? t('rooms-pedlar-greeting') : t('rooms-pedlar-bare');
  }

  async function sell(slot: number): Promise<void> {
    isSelling = false;
    if (await session.send({ type: 'sell_relic', slot })) {
      remark = () => t('rooms-pedlar-bought-back');
    }
  }

  async function restock(refusal: string | null): Promise<void> {
    if (refusal) remark = () => refusal;
    else if (await session.send({ type: 'restock' })) remark = () => t('rooms-pedlar-restocked');
  }

  async function buy(item: number, slot?: number): Promise<void> {
    needsSlot = null;
    if (await session.send({ type: 'buy', item, slot })) {
      remark = THANKS[shop.wares.filter(({ sold }) => sold).length % THANKS.length] ?? greeting;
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
    const { sold, refusal } = ware;
    if (sold) remark = () => t('rooms-pedlar-sold-out');
    else if (refusal) remark = () => refusal;
    else if (ware.slots.length > 0) needsSlot = { item, ware };
    else if (changesADie(ware)) needsDie = { item, ware };
    else void buy(item);
  }
</script>

<Room
  title={t('rooms-pedlar')}
  story={t('rooms-pedlar-says', { remark: remark() })}
  --choices-width="min({shop.wares.length > 8 ? 28 : 20}rem + 34rem * var(--text-scale), 82vw)"
  --scene-height="11rem"
>
  {#snippet scene()}<RoomScene setting={STALL} {run} />{/snippet}
  <div
    class="cabinet"
    role="group"
    aria-label={t('rooms-wares')}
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
      <Button key="s" keyLabel={t('rooms-sell-relic')} onclick={() => (isSelling = true)}>
        {t('rooms-sell')}
      </Button>
    {/if}
    {#if shop.restock}
      {const { price, refusal } = $derived(shop.restock)}
      <Button key="r" aria-disabled={refusal !== null} onclick={() => restock(refusal)}>
        {#if price > 0}
          <BoldMarks text={marked('rooms-restock', { price: figure(price, compact) })} />
        {:else}
          {t('rooms-restock-free')}
        {/if}
      </Button>
    {/if}
    <Button variant="primary" key="Enter" onclick={() => session.send({ type: 'leave' })}>
      {t('rooms-leave')}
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

<!-- @component Asks which relic to temper, to sell, or to give up for a new one. -->
<script lang="ts">
  import type { HeldRelic } from '../../generated/protocol';
  import ItemCard from '../../items/ItemCard.svelte';
  import { compact } from '../../text/format';
  import { paragraph, t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { withChanges } from '../../text/marks';

  interface Props {
    relics: HeldRelic[];
    /** The slots that may be picked. */
    slots: number[];
    /** The name of the relic that needs room. */
    incoming?: string;
    /** With neither this nor `incoming`, the pick is tempered. */
    selling?: boolean;
    onpick: (slot: number) => void;
    oncancel: () => void;
  }

  const { relics, slots, incoming, selling = false, onpick, oncancel }: Props = $props();

  let doomed: { slot: number; relic: HeldRelic } | null = $state(null);

  const isTempering = $derived(!incoming && !selling);
  const title = $derived.by(() => {
    if (incoming) return t('rooms-make-room', { name: incoming });
    return selling ? t('rooms-sell-relic') : t('rooms-temper-relic');
  });

  function textOf({ text, tempered_text }: HeldRelic): string {
    return isTempering ? withChanges(text, tempered_text ?? text) : text;
  }

  function priceOf({ sale_price }: HeldRelic): string {
    return compact(sale_price ?? 0);
  }

  function pick(slot: number, relic: HeldRelic): void {
    if (isTempering) onpick(slot);
    else doomed = { slot, relic };
  }
</script>

<Modal {title} onclose={oncancel} --modal-width={slots.length > 4 ? '72rem' : '34rem'}>
  <div class="relics">
    {#each relics as relic, slot (relic.id)}
      {#if slots.includes(slot)}
        <ItemCard
          item={{ ...relic, text: textOf(relic) }}
          noun="relic"
          kind={selling ? t('rooms-sells-for', { price: priceOf(relic) }) : undefined}
          row
          key={slots.indexOf(slot) < 9 ? String(slots.indexOf(slot) + 1) : undefined}
          onchoose={() => pick(slot, relic)}
        />
      {/if}
    {/each}
  </div>
  {#snippet actions()}<Button key="Escape" onclick={oncancel}>{t('button-back')}</Button>{/snippet}
</Modal>

{#if doomed}
  {const { slot, relic } = $derived(doomed)}
  <Confirm
    title={selling
      ? t('rooms-confirm-sale', { name: relic.name, price: priceOf(relic) })
      : t('rooms-confirm-give-up', { name: relic.name })}
    text={paragraph([
      t('rooms-levels-lost'),
      incoming && t('rooms-takes-its-place', { name: incoming }),
    ])}
    action={selling ? t('rooms-sell') : t('rooms-replace')}
    onconfirm={() => onpick(slot)}
    oncancel={() => (doomed = null)}
  />
{/if}

<style>
  .relics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
    gap: 0.6rem;
  }
</style>

<!-- @component Asks which relic to temper, or which to give up for a new one. -->
<script lang="ts">
  import type { HeldRelic } from '../../generated/protocol';
  import ItemCard from '../../items/ItemCard.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { withChanges } from '../../ui/rules-text';

  interface Props {
    relics: HeldRelic[];
    /** The slots that may be picked. */
    slots: number[];
    /** The name of the relic that needs room; without one, the pick is tempered. */
    incoming?: string;
    onpick: (slot: number) => void;
    oncancel: () => void;
  }

  const { relics, slots, incoming, onpick, oncancel }: Props = $props();

  let doomed: { slot: number; name: string } | null = $state(null);

  function textOf({ text, tempered_text }: HeldRelic): string {
    return incoming ? text : withChanges(text, tempered_text ?? text);
  }

  function pick(slot: number, { name }: HeldRelic): void {
    if (incoming) doomed = { slot, name };
    else onpick(slot);
  }
</script>

<Modal
  title={incoming ? `Make room for ${incoming}` : 'Temper a relic'}
  onclose={oncancel}
  --modal-width={slots.length > 4 ? '72rem' : '34rem'}
>
  <div class="relics">
    {#each relics as relic, slot (relic.id)}
      {#if slots.includes(slot)}
        <ItemCard
          item={{ ...relic, text: textOf(relic) }}
          noun="relic"
          row
          key={slots.indexOf(slot) < 9 ? String(slots.indexOf(slot) + 1) : undefined}
          onchoose={() => pick(slot, relic)}
        />
      {/if}
    {/each}
  </div>
  {#snippet actions()}<Button key="Escape" onclick={oncancel}>Back</Button>{/snippet}
</Modal>

{#if doomed}
  {const { slot, name } = $derived(doomed)}
  <Confirm
    title="Give up {name}?"
    text="{incoming} takes its place. Its levels and charges are lost."
    action="Replace"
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

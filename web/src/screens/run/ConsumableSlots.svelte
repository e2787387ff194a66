<!-- @component The consumable slots. Choosing one asks whether to use it or to throw it away. -->
<script lang="ts">
  import { itemTint } from '../../art/item-tint';
  import type { HeldConsumable, RunView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { cardTip } from '../../items/card-tip';
  import ItemDialog from '../../items/ItemDialog.svelte';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import ItemIcon from '../../ui/ItemIcon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { useTargeting } from '../combat/targeting.svelte';

  const { run }: { run: RunView } = $props();
  const session = useSession();
  const targeting = useTargeting();
  const KEYS = ['z', 'x', 'c', 'v', 'b'];

  let opened: number | null = $state(null);

  function use({ name, usage }: HeldConsumable, slot: number): void {
    opened = null;
    targeting.begin({ command: { type: 'use_consumable', slot }, name, usage });
  }

  function discard(slot: number): void {
    opened = null;
    void session.send({ type: 'discard_consumable', slot });
  }
</script>

<ul aria-label={t('run-consumables')} data-part="consumables">
  {#each { length: Math.max(run.stats.consumable_slots, run.consumables.length) }, slot (slot)}
    {const item = $derived(run.consumables[slot])}
    <li>
      {#if item}
        <button
          type="button"
          aria-label={item.name}
          onclick={() => (opened = slot)}
          {@attach shortcut(KEYS[slot], t('run-use-or-discard', { name: item.name }))}
          {@attach tooltip(() => cardTip(item, 'consumable'))}
        >
          <ItemIcon
            icon={item.icon}
            tint={itemTint(item)}
            rarity={item.rarity ?? 'common'}
            shape="consumable"
          />
        </button>
        {#if opened === slot}
          <ItemDialog
            {item}
            usage={item.usage}
            onuse={() => use(item, slot)}
            ondiscard={() => discard(slot)}
            onclose={() => (opened = null)}
          />
        {/if}
      {:else}
        <span class="visually-hidden">{t('run-empty-slot')}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: var(--item-gap, 0.08em);
  }

  li {
    display: grid;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background: radial-gradient(
      closest-side,
      #0008 calc(var(--item-scale, 1) * 100% - 2px),
      #75592b88 calc(var(--item-scale, 1) * 100% - 1px),
      transparent calc(var(--item-scale, 1) * 100%)
    );
  }

  button {
    border-radius: 50%;
  }
</style>

<!-- @component A pool at a glance: each die's faces, and the emblem of its material. -->
<script lang="ts">
  import Emblem from '../art/dice/Emblem.svelte';
  import FlatDice from '../art/dice/FlatDice.svelte';
  import type { DieView } from '../generated/protocol';
  import { t } from '../text/messages';
  import WithTooltip from '../ui/WithTooltip.svelte';
  import { cardTip } from './card-tip';

  const { pool }: { pool: Pick<DieView, 'faces' | 'made_of'>[] } = $props();
</script>

{#if pool.length > 0}
  <ul aria-label={t('items-pool')}>
    {#each pool as { faces, made_of }, position (position)}
      <li>
        <FlatDice faces={faces.toSorted()} label={t('items-die', { number: position + 1 })} />
        {#if made_of}
          <WithTooltip tip={cardTip(made_of, 'material')}>
            <Emblem material={made_of} />
            {made_of.name}
          </WithTooltip>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --face-size: 1.05rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 11.5rem), 1fr));
    gap: 0.15rem 0.4rem;
    margin: 0.4rem 0;
  }
  li {
    display: flex;
    gap: 0.3rem;
    font-size: 0.9em;
    align-items: center;
    min-height: 1.6rem;
  }
</style>

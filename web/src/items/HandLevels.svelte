<!-- @component Each family's level, and how many more the run can gain. Empty under rules without. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import type { RunView } from '../generated/protocol';
  import { t } from '../text/messages';
  import WithTooltip from '../ui/WithTooltip.svelte';
  import { cardTip } from './card-tip';
  import { levelCard } from './goods';

  const { run }: { run: RunView } = $props();
  const total = $derived(run.levels.reduce((sum, { level }) => sum + level, 0));
</script>

{#if run.levels.length > 0}
  <ul aria-label={t('items-hand-levels')}>
    {#each run.levels as family (family.family)}
      <li class={{ raised: family.level > 0 }}>
        <WithTooltip tip={cardTip(levelCard(family), 'hand level')}>
          <Icon name={icons[family.family]} />{family.name} <b>{family.level}</b>
        </WithTooltip>
      </li>
    {/each}
    <li class="flavour">{t('items-levels-gained', { total, cap: run.level_cap })}</li>
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.1rem;
    align-items: center;
    justify-content: center;
    margin-bottom: 0.5rem;
    color: var(--text-dim);
  }
  .raised {
    color: var(--gold);
  }

  @media (orientation: portrait) {
    li :global(button) {
      min-height: 44px;
    }
  }
</style>

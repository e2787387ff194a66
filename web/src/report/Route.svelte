<!-- @component The rooms that a run passed through, a Cycle at a time. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import type { Tint } from '../art/tints';
  import type { FloorSummary, Room } from '../generated/protocol';
  import { marked, t } from '../text/messages';
  import { place } from '../text/phrases';
  import type { Tip } from '../ui/tooltip.svelte';
  import WithTooltip from '../ui/WithTooltip.svelte';

  const { floors }: { floors: FloorSummary[] } = $props();

  const TINTS: Record<Room, Tint> = {
    fight: 'iron',
    elite: 'blood',
    event: 'shadow',
    shop: 'gold',
    rest: 'ember',
    treasure: 'gold',
    boss: 'bone',
    curse: 'spirit',
  };

  const cycles = $derived([...new Set(floors.map(({ cycle }) => cycle))]);
  let shown = $derived(cycles.at(-1));

  function tipOf(floor: FloorSummary): Tip {
    const { room, hp, max_hp, gold, damage } = floor;
    return {
      title: place(floor),
      kind: t('report-room', { room }),
      text: marked('report-route-tip', { hp, max: max_hp, gold, damage }),
    };
  }
</script>

{#if cycles.length > 1}
  <select aria-label={t('report-route-cycle')} bind:value={shown}>
    {#each cycles as cycle (cycle)}
      <option value={cycle}>
        {cycle === 0 ? t('report-standard-run') : t('report-cycle', { cycle })}
      </option>
    {/each}
  </select>
{/if}
<ol>
  {#each floors.filter(({ cycle }) => cycle === shown) as floor (floor.floor)}
    <li>
      <WithTooltip
        tip={tipOf(floor)}
        label={t('report-route-stop', { place: place(floor), room: floor.room })}
      >
        <span class="room"><Icon name={icons[floor.room]} tint={TINTS[floor.room]} /></span>
      </WithTooltip>
      {floor.floor}
    </li>
  {/each}
</ol>

<style>
  select {
    justify-self: start;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.1rem, 1fr));
    row-gap: 0.4rem;
  }

  li {
    display: grid;
    justify-items: center;
    background: linear-gradient(var(--gold-dim) 0 0) 0 1.15rem / 100% 0.12rem no-repeat;
    color: var(--text-dim);
    font-size: 0.85rem;
  }

  .room {
    display: grid;
    padding: 0.35rem;
    border: 1px solid var(--gold-dim);
    border-radius: 50%;
    background: var(--night);
    font-size: 1.6rem;
  }
</style>

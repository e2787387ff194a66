<!-- @component Every echo that has held the throne, newest first, each chained to the one before. -->
<script lang="ts">
  import { originOf } from '../../../echoes/origin';
  import type { HallEntryView } from '../../../generated/protocol';
  import Tile from '../../../ui/Tile.svelte';
  import { counted } from '../../../text/format';
  import { day } from '../../../text/time';

  interface Props {
    entries: HallEntryView[];
    selected: number | undefined;
    onselect: (entry: HallEntryView) => void;
  }

  const { entries, selected, onselect }: Props = $props();
</script>

<ol aria-label="Generations">
  {#each entries as entry (entry.id)}
    {const { echo, beat, beaten_by } = $derived(entry)}
    <Tile
      name={echo.name}
      kind="{originOf(entry)} · {day(entry.crowned_at)}"
      icon={echo.archetype.icon}
      tint={echo.archetype.tint}
      rarity={entry.reigning ? 'rare' : null}
      selected={entry.id === selected}
      onopen={() => onselect(entry)}
    >
      <p class="flavour">{echo.recap}</p>
      <p>
        {#if entry.difficulty}<b>Difficulty {entry.difficulty}.</b>{/if}
        {#if beat}<span class="won">Beat {beat.name}.</span>{/if}
        {#if beaten_by}<span class="lost">Beaten by {beaten_by.name}.</span>{/if}
        {#if entry.runs_ended > 0}Ended {counted(entry.runs_ended, 'run')}.{/if}
        {#if entry.reigning}<b>Holds the throne.</b>{/if}
      </p>
    </Tile>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 1rem;
    background: linear-gradient(var(--gold-deep) 0 0) 2.45rem 0 / 0.2rem 100% no-repeat;
  }

  .won {
    color: var(--heal);
  }
  .lost {
    color: var(--harm);
  }
  b {
    color: var(--gold);
  }
</style>

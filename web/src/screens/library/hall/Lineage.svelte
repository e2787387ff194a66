<!-- @component Every echo that has held the throne, newest first, each chained to the one before. -->
<script lang="ts">
  import { originOf } from '../../../echoes/origin';
  import type { HallEntryView } from '../../../generated/protocol';
  import { t } from '../../../text/messages';
  import Tile from '../../../ui/Tile.svelte';
  import { day } from '../../../text/time';

  interface Props {
    entries: HallEntryView[];
    selected: number | undefined;
    onselect: (entry: HallEntryView) => void;
  }

  const { entries, selected, onselect }: Props = $props();
</script>

<ol aria-label={t('hall-generations')}>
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
        {#if entry.difficulty}<b>{t('hall-difficulty', { level: entry.difficulty })}</b>{/if}
        {#if beat}<span class="won">{t('hall-beat', { name: beat.name })}</span>{/if}
        {#if beaten_by}<span class="lost">
            {t('hall-beaten-by', { name: beaten_by.name })}
          </span>{/if}
        {#if entry.runs_ended > 0}{t('hall-runs-ended', { count: entry.runs_ended })}{/if}
        {#if entry.reigning}<b>{t('hall-reigning')}</b>{/if}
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

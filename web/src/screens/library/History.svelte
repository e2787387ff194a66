<script lang="ts">
  import { icons } from '../../art/icons';
  import { useBoard } from '../../board/board.svelte';
  import OutboxNotice from '../../board/OutboxNotice.svelte';
  import { markOf, progressOf } from '../../board/submission';
  import DifficultyFilter from '../../career/DifficultyFilter.svelte';
  import { premiseOf } from '../../career/wording';
  import OpenFile from '../../replay/OpenFile.svelte';
  import { verdictOf } from '../../report/wording';
  import { liveQuery } from '../../session/live-query.svelte';
  import { t } from '../../text/messages';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Filters from '../../ui/Filters.svelte';
  import Pager from '../../ui/Pager.svelte';
  import ScrollPage from '../../ui/ScrollPage.svelte';
  import Tile from '../../ui/Tile.svelte';
  import TileGrid from '../../ui/TileGrid.svelte';
  import { day, duration } from '../../text/time';
  import PastRun from './PastRun.svelte';

  const board = useBoard();

  let page = $state(0);
  let difficulty: number | undefined = $state();
  let opened: number | null = $state(null);
  const query = liveQuery(() => {
    void board.state;
    return { type: 'history', page, difficulty };
  });
  const history = $derived(query.reply?.history);
</script>

<ScrollPage>
  <OutboxNotice />
  {#if difficulty !== undefined || history?.runs.length}
    <Filters oninput={() => (page = 0)}>
      <DifficultyFilter bind:level={difficulty} offersAll />
    </Filters>
  {/if}
  {#if history?.runs.length === 0 && difficulty !== undefined}
    <EmptyState
      icon={icons.history}
      title={t('library-no-run-matches')}
      text={t('library-try-difficulty')}
    />
  {:else if history?.runs.length === 0}
    <EmptyState
      icon={icons.history}
      title={t('library-history-empty')}
      text={t('library-history-empty-text')}
    />
  {:else if history}
    <TileGrid title={t('library-past-runs')} --tile-width="32rem">
      {#each history.runs as run (run.id)}
        {const verdict = $derived(verdictOf(run))}
        {const mark = $derived(markOf(progressOf(run.ranking, board.address)))}
        <Tile
          name="{verdict.title} · {run.archetype.name}"
          kind={[
            premiseOf(run),
            t('library-run-number', { number: String(run.id) }),
            day(run.started_at),
          ]
            .filter(Boolean)
            .join(' · ')}
          icon={run.archetype.icon}
          tint={run.archetype.tint}
          rarity={run.won ? 'rare' : null}
          onopen={() => (opened = run.id)}
        >
          <p>{run.epitaph}</p>
          <p class="flavour">
            {t('library-run-points', { points: run.score.total })} ·
            {t('library-run-relics', { count: run.relics.length })} ·
            {duration(run.played_seconds)}
            {#if mark}· <b>{mark}</b>{/if}
          </p>
        </Tile>
      {/each}
    </TileGrid>
    <Pager bind:page pages={history.pages} />
  {/if}
  <div><OpenFile /></div>
</ScrollPage>

{#if opened !== null}<PastRun id={opened} onclose={() => (opened = null)} />{/if}

<style>
  div {
    justify-self: center;
  }

  b {
    color: var(--gold);
    font-style: normal;
  }
</style>

<!-- @component The player's own Endless runs, ranked. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import BoardTable, { type Row } from '../../board/BoardTable.svelte';
  import { standingName, titled } from '../../board/standings';
  import DifficultyFilter from '../../career/DifficultyFilter.svelte';
  import type { BoardEntry, BoardOrder } from '../../generated/protocol';
  import { liveQuery } from '../../session/live-query.svelte';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import { place } from '../../text/phrases';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Filters from '../../ui/Filters.svelte';
  import Pager from '../../ui/Pager.svelte';
  import BoardDetail from './BoardDetail.svelte';

  const ORDERS: BoardOrder[] = ['score', 'depth', 'damage', 'best_hand', 'newest'];

  const session = useSession();
  let order: BoardOrder = $state('score');
  let archetype = $state('');
  let difficulty = $state(0);
  let name = $state('');
  let page = $state(0);
  let opened: BoardEntry | null = $state.raw(null);

  const query = liveQuery(() => ({
    type: 'leaderboard',
    order,
    archetype: archetype || undefined,
    difficulty,
    name,
    page,
  }));
  const board = $derived(query.reply?.leaderboard);

  function rowOf(entry: BoardEntry): Row {
    const { score, standing } = entry;
    return {
      rank: entry.rank,
      name: titled(entry),
      standing: { id: standing, name: standingName(standing) },
      note: place({ cycle: entry.cycle, floor: score.floor }),
      archetype: entry.archetype,
      score: score.total,
      cyclesCleared: score.cycles_cleared,
      damage: score.damage,
      bestHand: entry.best_hand,
      modifiers: entry.modifiers,
      open: () => (opened = entry),
    };
  }
</script>

<Filters oninput={() => (page = 0)}>
  <label>
    <span class="caps">{t('library-sort-by')}</span>
    <select bind:value={order}>
      {#each ORDERS as value (value)}
        <option {value}>{t('library-order', { order: value })}</option>
      {/each}
    </select>
  </label>
  <label>
    <span class="caps">{t('library-archetype')}</span>
    <select bind:value={archetype}>
      <option value="">{t('library-all-archetypes')}</option>
      {#each session.codex?.archetypes ?? [] as option (option.id)}
        <option value={option.id}>{option.name}</option>
      {/each}
    </select>
  </label>
  <DifficultyFilter bind:level={difficulty} />
  <label>
    <span class="caps">{t('library-player')}</span>
    <input type="search" placeholder={t('library-any-player')} maxlength="100" bind:value={name} />
  </label>
</Filters>
{#if board && board.entries.length > 0}
  <BoardTable rows={board.entries.map(rowOf)} />
  <Pager bind:page pages={board.pages} />
{:else if board && (archetype || name || difficulty > 0)}
  <EmptyState
    icon={icons.leaderboard}
    title={t('library-no-run-matches')}
    text={t('library-try-filters')}
  />
{:else if board}
  <EmptyState
    icon={icons.endless}
    title={t('library-board-empty')}
    text={t('library-board-empty-text')}
  />
{/if}

{#if opened}<BoardDetail entry={opened} onclose={() => (opened = null)} />{/if}

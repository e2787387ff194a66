<!-- @component The player's own Endless runs, ranked. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import BoardTable, { type Row } from '../../board/BoardTable.svelte';
  import { STANDINGS, titled } from '../../board/standings';
  import DifficultyFilter from '../../career/DifficultyFilter.svelte';
  import type { BoardEntry, BoardOrder } from '../../generated/protocol';
  import { liveQuery } from '../../session/live-query.svelte';
  import { useSession } from '../../session/session.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Filters from '../../ui/Filters.svelte';
  import Pager from '../../ui/Pager.svelte';
  import { place } from '../../text/format';
  import BoardDetail from './BoardDetail.svelte';

  const ORDERS: Record<BoardOrder, string> = {
    score: 'Score',
    depth: 'Depth',
    damage: 'Total damage',
    best_hand: 'Highest hand',
    newest: 'Newest',
  };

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
      standing: { id: standing, name: STANDINGS[standing] },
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
    <span class="caps">Sort by</span>
    <select bind:value={order}>
      {#each Object.entries(ORDERS) as [value, label] (value)}
        <option {value}>{label}</option>
      {/each}
    </select>
  </label>
  <label>
    <span class="caps">Archetype</span>
    <select bind:value={archetype}>
      <option value="">All</option>
      {#each session.codex?.archetypes ?? [] as option (option.id)}
        <option value={option.id}>{option.name}</option>
      {/each}
    </select>
  </label>
  <DifficultyFilter bind:level={difficulty} />
  <label>
    <span class="caps">Player</span>
    <input type="search" placeholder="Anyone" maxlength="100" bind:value={name} />
  </label>
</Filters>
{#if board && board.entries.length > 0}
  <BoardTable rows={board.entries.map(rowOf)} />
  <Pager bind:page pages={board.pages} />
{:else if board && (archetype || name || difficulty > 0)}
  <EmptyState
    icon={icons.leaderboard}
    title="No run matches"
    text="Try another name, archetype or difficulty."
  />
{:else if board}
  <EmptyState
    icon={icons.endless}
    title="No one has gone deeper yet"
    text="Beat The Curse and continue into Cycle 1. Every Endless run is ranked here."
  />
{/if}

{#if opened}<BoardDetail entry={opened} onclose={() => (opened = null)} />{/if}

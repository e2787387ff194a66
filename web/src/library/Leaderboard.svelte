<script lang="ts">
  import { icons } from '../art/icons';
  import type { BoardEntry, BoardOrder } from '../generated/protocol';
  import { useSession } from '../session/session.svelte';
  import BoardDetail from './BoardDetail.svelte';
  import BoardTable from './BoardTable.svelte';
  import Empty from './Empty.svelte';
  import { liveQuery } from './live-query.svelte';
  import Pager from './Pager.svelte';
  import Sheet from './Sheet.svelte';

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
  let name = $state('');
  let page = $state(0);
  let opened: BoardEntry | null = $state.raw(null);

  const query = liveQuery(() => ({
    type: 'leaderboard',
    order,
    archetype: archetype || undefined,
    name,
    page,
  }));
  const board = $derived(query.reply?.leaderboard);
</script>

<Sheet>
  <search oninput={() => (page = 0)}>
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
    <label>
      <span class="caps">Player</span>
      <input type="search" placeholder="Anyone" maxlength="100" bind:value={name} />
    </label>
  </search>
  {#if board && board.entries.length > 0}
    <BoardTable entries={board.entries} onopen={(entry) => (opened = entry)} />
    <Pager bind:page pages={board.pages} />
  {:else if board && (archetype || name)}
    <Empty icon={icons.leaderboard} title="No run matches" text="Try another name or archetype." />
  {:else if board}
    <Empty
      icon={icons.endless}
      title="No one has gone deeper yet"
      text="Beat The Curse and continue into Cycle 1. Every Endless run is ranked here."
    />
  {/if}
</Sheet>

{#if opened}<BoardDetail entry={opened} onclose={() => (opened = null)} />{/if}

<style>
  search {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 14rem));
    gap: 0.5rem;
    justify-content: center;
  }

  label {
    display: grid;
    grid-template: auto 2.8rem / minmax(0, 1fr);
    gap: 0.2rem;
  }
</style>

<!-- @component Each player's best on a public board: overall, with an archetype, or on a day. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { icons } from '../art/icons';
  import DifficultyFilter from '../career/DifficultyFilter.svelte';
  import type { Order } from '../generated/board';
  import { useSession } from '../session/session.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Filters from '../ui/Filters.svelte';
  import Pager from '../ui/Pager.svelte';
  import { counted, exact } from '../text/format';
  import { dayOfDaily } from '../text/time';
  import { useBoard } from './board.svelte';
  import { boardQuery } from './board-query.svelte';
  import type { List } from './client';
  import { recentDays } from './days';
  import EntryDialog from './EntryDialog.svelte';
  import QueryResult from './QueryResult.svelte';
  import RankError from './RankError.svelte';
  import RankTable from './RankTable.svelte';

  interface Props {
    today: string;
    /** The fingerprint of the ruleset whose lists it shows. */
    rules: string;
    /** The day whose list it opens at. */
    day?: string;
    /** The difficulty whose lists it opens at. */
    difficulty?: number;
  }

  const { today, rules, day: firstDay, difficulty: firstLevel = 0 }: Props = $props();
  const session = useSession();
  const board = useBoard();

  /** No archetype's id has a space in it. */
  const DAILY = 'the daily run';

  let scope = $state(untrack(() => (firstDay ? DAILY : '')));
  let day = $state(untrack(() => firstDay ?? today));
  let level = $state(untrack(() => firstLevel));
  let order: Order = $state('score');
  let page = $state(0);
  let opened: string | null = $state(null);

  const player = $derived(board.state?.player ?? '');
  const list: List = $derived(
    scope === DAILY
      ? { rules, day, order }
      : { rules, archetype: scope || undefined, difficulty: level || undefined, order },
  );
  const rankings = boardQuery((client) => client.rankings(list, page));
  const own = boardQuery((client) => client.rankOf(player, list));
</script>

<Filters oninput={() => (page = 0)}>
  <label>
    <span class="caps">List</span>
    <select bind:value={scope}>
      <option value="">Overall</option>
      <option value={DAILY}>Daily run</option>
      {#each session.codex?.archetypes ?? [] as { id, name } (id)}
        <option value={id}>{name}</option>
      {/each}
    </select>
  </label>
  {#if scope === DAILY}
    <label>
      <span class="caps">Day</span>
      <select bind:value={day}>
        {#each recentDays(today, firstDay) as value (value)}
          <option {value}>{value === today ? 'Today' : dayOfDaily(value)}</option>
        {/each}
      </select>
    </label>
  {:else}
    <DifficultyFilter bind:level />
  {/if}
  <label>
    <span class="caps">Rank by</span>
    <select bind:value={order}>
      <option value="score">Score</option>
      <option value="depth">Depth</option>
    </select>
  </label>
</Filters>
<QueryResult query={rankings}>
  {#snippet children({ entries, players, pages })}
    {#if entries.length > 0}
      {const best = $derived(own.value?.best)}
      {const isListed = $derived(entries.some(({ entry }) => entry.player === player))}
      <p role="status">
        {#if best}
          You rank <b>{exact(best.rank)}</b> of {counted(players, 'player')}.
        {:else}
          {counted(players, 'player')}. {own.value ? 'You have no run on this list.' : ''}
        {/if}
      </p>
      <RankError {own} />
      <RankTable
        rows={best && !isListed ? [best, ...entries] : entries}
        {player}
        onopen={(id) => (opened = id)}
      />
    {:else}
      <EmptyState
        icon={icons.leaderboard}
        title="No one is ranked here yet"
        text="Be the first: submit a run when it ends, or later from the History."
      />
    {/if}
    <Pager bind:page {pages} />
  {/snippet}
</QueryResult>

{#if opened}<EntryDialog id={opened} onclose={() => (opened = null)} />{/if}

<style>
  p {
    font-size: calc(1.15rem * var(--text-scale));
    text-align: center;
    text-shadow: var(--lift);
  }

  b {
    color: var(--gold);
  }
</style>

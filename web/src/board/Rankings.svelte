<!-- @component Each player's best on a public board: overall, with an archetype, or on a day. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { icons } from '../art/icons';
  import DifficultyFilter from '../career/DifficultyFilter.svelte';
  import type { Order } from '../generated/board';
  import { useSession } from '../session/session.svelte';
  import { marked, paragraph, t } from '../text/messages';
  import EmptyState from '../ui/EmptyState.svelte';
  import Filters from '../ui/Filters.svelte';
  import Pager from '../ui/Pager.svelte';
  import { dayOfDaily } from '../text/time';
  import { useBoard } from './board.svelte';
  import { boardQuery } from './board-query.svelte';
  import type { List } from './client';
  import { recentDays } from './days';
  import EntryDialog from './EntryDialog.svelte';
  import QueryResult from './QueryResult.svelte';
  import RankError from './RankError.svelte';
  import RankSentence from './RankSentence.svelte';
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
    <span class="caps">{t('board-list')}</span>
    <select bind:value={scope}>
      <option value="">{t('board-overall')}</option>
      <option value={DAILY}>{t('board-daily')}</option>
      {#each session.codex?.archetypes ?? [] as { id, name } (id)}
        <option value={id}>{name}</option>
      {/each}
    </select>
  </label>
  {#if scope === DAILY}
    <label>
      <span class="caps">{t('board-day')}</span>
      <select bind:value={day}>
        {#each recentDays(today, firstDay) as value (value)}
          <option {value}>{value === today ? t('board-today') : dayOfDaily(value)}</option>
        {/each}
      </select>
    </label>
  {:else}
    <DifficultyFilter bind:level />
  {/if}
  <label>
    <span class="caps">{t('board-order')}</span>
    <select bind:value={order}>
      <option value="score">{t('board-score')}</option>
      <option value="depth">{t('board-depth')}</option>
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
          <RankSentence
            rank={best.rank}
            sentence={(rank) => marked('board-rank-of-players', { rank, players })}
          />
        {:else}
          {paragraph([t('board-players', { players }), own.value && t('board-no-own-run')])}
        {/if}
      </p>
      <RankError {own} />
      <RankTable
        rows={best && !isListed ? [best, ...entries] : entries}
        {player}
        onopen={(id) => (opened = id)}
      />
    {:else}
      <EmptyState icon={icons.leaderboard} title={t('board-empty')} text={t('board-empty-note')} />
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
</style>

<!-- @component Where the player stands, now that the board has taken a run of theirs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import BevelledIcon from '../art/BevelledIcon.svelte';
  import { icons } from '../art/icons';
  import { exact } from '../text/format';
  import { dayOfDaily } from '../text/time';
  import { useBoard } from './board.svelte';
  import { boardQuery } from './board-query.svelte';
  import RankError from './RankError.svelte';

  interface Props {
    run: number;
    /** The board's id for the run. */
    entryId: string;
    rules: string;
    day?: string;
    difficulty: number;
    score: number;
  }

  const { run, entryId, rules, day, difficulty, score }: Props = $props();
  const board = useBoard();

  const player = $derived(board.state?.player ?? '');
  const list = $derived({ rules, day, difficulty: difficulty || undefined });
  const standing = $derived(difficulty > 0 ? `at difficulty ${difficulty}` : 'overall');
  const own = boardQuery((client) => client.rankOf(player, list));
  const kept = boardQuery((client) => client.entry(entryId));
  const isDropped = $derived(kept.error?.kind === 'missing');

  $effect(() => {
    if (isDropped) untrack(() => void board.noteDropped(run));
  });
</script>

<div role="status">
  <span><BevelledIcon icon={icons.victory} tint="gold" /></span>
  <h3>{kept.value ? 'The board has this run' : 'The board took this run'}</h3>
  {#if own.value?.best}
    {const { rank, entry } = $derived(own.value.best)}
    <p>
      You rank <b>{exact(rank)}</b> of {exact(own.value.players)}
      {day ? `on ${dayOfDaily(day)}` : standing}.
    </p>
    {#if entry.score > score}
      <p class="flavour">That is by your best run, of {exact(entry.score)} points.</p>
    {/if}
  {:else if own.error}
    <RankError {own} />
  {:else}
    <p class="flavour">{own.loading ? 'Asking for your rank…' : 'You are not on its list.'}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.3rem;
    justify-items: center;
    overflow-wrap: anywhere;
    text-align: center;
  }

  span {
    width: 7rem;
    height: 7rem;
  }

  p {
    font-size: calc(1.25rem * var(--text-scale));
  }

  b {
    color: var(--gold);
    font-size: 1.7em;
  }
</style>

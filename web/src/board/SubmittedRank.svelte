<!-- @component Where the player stands, now that the board has taken a run of theirs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import BevelledIcon from '../art/BevelledIcon.svelte';
  import { icons } from '../art/icons';
  import { marked, t } from '../text/messages';
  import { dayOfDaily } from '../text/time';
  import { useBoard } from './board.svelte';
  import { boardQuery } from './board-query.svelte';
  import RankError from './RankError.svelte';
  import RankSentence from './RankSentence.svelte';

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
  const own = boardQuery((client) => client.rankOf(player, list));
  const kept = boardQuery((client) => client.entry(entryId));
  const isDropped = $derived(kept.error?.kind === 'missing');

  $effect(() => {
    if (isDropped) untrack(() => void board.noteDropped(run));
  });

  function standing(rank: string, players: number): string {
    if (day) return marked('board-rank-on-day', { rank, players, day: dayOfDaily(day) });
    if (difficulty > 0) return marked('board-rank-at-difficulty', { rank, players, difficulty });
    return marked('board-rank-overall', { rank, players });
  }
</script>

<div role="status">
  <span><BevelledIcon icon={icons.victory} tint="gold" /></span>
  <h3>{kept.value ? t('board-has-run') : t('board-took-run')}</h3>
  {#if own.value?.best}
    {const { rank, entry } = $derived(own.value.best)}
    {const players = $derived(own.value.players)}
    <p><RankSentence {rank} sentence={(written) => standing(written, players)} /></p>
    {#if entry.score > score}
      <p class="flavour">{t('board-rank-by-best', { score: entry.score })}</p>
    {/if}
  {:else if own.error}
    <RankError {own} />
  {:else}
    <p class="flavour">{own.loading ? t('board-asking-rank') : t('board-not-listed')}</p>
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
    --rank-size: 1.7em;
    font-size: calc(1.25rem * var(--text-scale));
  }
</style>

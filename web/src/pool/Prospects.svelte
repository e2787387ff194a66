<!-- @component What a turn comes to with these dice, and what the picked change would make of it. -->
<script lang="ts">
  import type { DieChangeInput, Hand, PoolOddsView } from '../generated/protocol';
  import { useSession } from '../session/session.svelte';
  import { compact, percent } from '../text/format';
  import { paragraph, t } from '../text/messages';
  import { handName } from '../ui/codex-lookup';
  import { shownHands } from './shown-hands';

  const { change }: { change: DieChangeInput | null } = $props();
  const session = useSession();

  let now: PoolOddsView | undefined = $state.raw();
  let after: PoolOddsView | undefined = $state.raw();

  function ask(about: DieChangeInput | undefined, show: (odds?: PoolOddsView) => void): () => void {
    let isWanted = true;
    void session.peek({ type: 'pool_odds', change: about }).then((reply) => {
      if (isWanted) show(reply?.pool_odds);
    });
    return () => (isWanted = false);
  }

  $effect(() => {
    void session.view;
    return ask(undefined, (odds) => (now = odds));
  });
  $effect(() => {
    after = undefined;
    if (change) return ask($state.snapshot(change), (odds) => (after = odds));
  });

  interface Row {
    id: string;
    name: () => string;
    figure: (odds: PoolOddsView) => number;
    label: (figure: number) => string;
  }

  const MEAN_HAND: Row = {
    id: 'mean_hand',
    name: () => t('pool-mean-hand'),
    figure: (odds) => odds.mean_hand,
    label: (figure) => compact(figure < 1000 ? Math.round(figure * 10) / 10 : Math.round(figure)),
  };

  function chanceOf(hand: Hand): Row {
    const figure = (odds: PoolOddsView): number => odds.chances[hand] ?? 0;
    return { id: hand, name: () => handName(session.codex, hand), figure, label: percent };
  }

  const rows = $derived(now ? [MEAN_HAND, ...shownHands(now).map(chanceOf)] : []);
  const isEstimate = $derived(now?.exact === false || after?.exact === false);
</script>

<div role="group" aria-label={t('pool-prospects')} aria-busy={!now || (change !== null && !after)}>
  <dl>
    {#each rows as row (row.id)}
      {const before = $derived(now ? row.figure(now) : 0)}
      {const changed = $derived(after ? row.figure(after) : before)}
      <div aria-live={row === MEAN_HAND ? 'polite' : undefined} aria-atomic="true">
        <dt>{row.name()}</dt>
        <dd>
          {row.label(before)}
          {#if row.label(changed) !== row.label(before)}
            <b class={{ worse: changed < before }}>
              <span aria-hidden="true">{changed < before ? '▼' : '▲'}</span>
              <span class="visually-hidden">{t('pool-becomes')}</span>
              {row.label(changed)}
            </b>
          {/if}
        </dd>
      </div>
    {/each}
  </dl>
  <p class="flavour">
    {paragraph([t('pool-prospects-note', { estimated: isEstimate }), t('pool-prospects-left-out')])}
  </p>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.6rem, 1fr));
    gap: 0.2rem;
    min-height: 2.6rem;
    margin-top: 0.4rem;
    line-height: 1.15;
    text-align: center;
  }
  dl div {
    padding: 0.15rem 0;
    border-radius: 0.3rem;
    background: #0b090e88;
  }
  dt {
    color: var(--text-dim);
    font-size: 0.9em;
  }
  dl div:first-child dt {
    color: var(--gold);
  }
  dd {
    font-variant-numeric: lining-nums tabular-nums;
  }
  b {
    color: var(--heal);
    white-space: nowrap;
  }
  b span {
    font-size: 0.65em;
  }
  .worse {
    color: var(--harm);
  }
  p {
    font-size: 0.9em;
    line-height: 1.15;
    text-align: center;
  }

  @media (orientation: landscape) and (max-height: 500px) {
    p {
      display: none;
    }
  }
</style>

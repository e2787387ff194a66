<!-- @component The arithmetic of the chosen hand, or of the one being counted as its figures climb. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { animate } from '../../art/motion';
  import { handName, termTip } from '../../session/glossary';
  import { useSession } from '../../session/session.svelte';
  import { actsOnWhole, stepLabel } from '../../stage/steps';
  import Explained from '../../ui/Explained.svelte';
  import { compact, exact } from '../../ui/format';
  import type { Plan } from './plan.svelte';
  import { workings } from './workings';

  const { plan }: { plan: Plan } = $props();
  const session = useSession();
  const portrait = new MediaQuery('orientation: portrait');
  const termsShown = $derived(portrait.current ? 3 : 5);

  const count = $derived.by(() => {
    if (session.playback.playing) return session.stage.count;
    return plan.offer ? { ...plan.played(plan.offer), finished: true } : null;
  });
  const running = $derived(count?.steps.at(-1));
  const chips = $derived(running?.chips ?? 0);
  const mult = $derived(running?.mult ?? 0);
  const total = $derived(count?.finished ? count.score.damage : null);
  const terms = $derived(count ? workings(count.steps, session.codex) : []);
  const factors = $derived(
    count?.steps.filter(actsOnWhole).map((step) => stepLabel(step).text) ?? [],
  );

  /** Swells an element as it takes a new figure during a count. */
  function swell(figure: number | null): (element: HTMLElement) => void {
    return (element) => {
      if (!figure || !untrack(() => session.stage.count)) return;
      const peak = { transform: 'scale(1.3) rotate(-3deg)', offset: 0.3 };
      animate(element, [peak], { duration: 220 * session.preferences.pace });
    };
  }
</script>

<div class="tally">
  <div class="sum">
    <h2>{count ? handName(session.codex, count.score.hand) : ''}</h2>
    <Explained tip={termTip(session.codex, 'chips')} label="{exact(chips)} chips">
      <b class="box chips" {@attach swell(chips)}>{compact(chips)}</b>
    </Explained>
    <span>×</span>
    <Explained tip={termTip(session.codex, 'mult')} label="{exact(mult)} mult">
      <b class="box mult" {@attach swell(mult)}>{compact(mult)}</b>
    </Explained>
    <span class="result">
      {#if factors.length > 0}<b class="factors">{factors.join(' ')}</b>{/if}
      {#if total !== null}<span>=</span><b class="total" {@attach swell(total)}>
          {compact(total)}
        </b>{/if}
    </span>
  </div>
  {#if count}
    <Explained
      tip={{
        title: `${exact(count.score.damage)} damage, ${exact(count.score.block)} block`,
        text: terms.map(({ name, text }) => `${name}: ${text}`).join('\n'),
      }}
    >
      <span class="terms">
        {#if terms.length > termsShown}<span>{terms.length - termsShown} more…</span>{/if}
        {#each terms.slice(-termsShown) as { name, text, tone }, index (index)}
          <span>{name} <b style:color="var(--{tone})">{text}</b></span>
        {/each}
      </span>
    </Explained>
  {/if}
</div>

<style>
  .tally {
    display: grid;
    gap: 0.25rem;
    justify-items: center;
  }

  .sum {
    display: grid;
    grid-template-columns: 1fr auto auto auto 1fr;
    gap: 0.5rem;
    align-items: center;
    width: 100%;
    font-size: 1.6rem;
    line-height: 1;
  }

  h2 {
    margin-right: 0.4rem;
    font-size: 1.45rem;
    text-align: right;
  }

  .box {
    min-width: 5rem;
    padding: 0.3rem 0.6rem;
    border-radius: 0.4rem;
    box-shadow:
      inset 0 1px 0 #fff5,
      0 0.2rem 0 #0009;
    font-size: 2.1rem;
    text-shadow: 0 0.1rem 0 #0008;
  }

  .chips {
    background: linear-gradient(#2f83d1, #17457e);
  }
  .mult {
    background: linear-gradient(#d8433c, #85161d);
  }

  .result {
    display: flex;
    gap: 0.45rem;
    align-items: center;
  }
  .factors {
    color: var(--gold);
    font-size: 1.15rem;
  }
  .total {
    color: var(--gold);
    font-size: 2.6rem;
    text-shadow:
      0 0 0.8rem #f0902c99,
      var(--lift);
  }

  .terms {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    justify-content: center;
    color: #d6cab5;
    font-size: 0.95rem;
    line-height: 1.1;
  }

  @media (orientation: portrait) {
    .sum {
      gap: 0.3rem;
      font-size: 1.2rem;
    }
    h2 {
      margin: 0;
      font-size: 1rem;
    }
    .box {
      min-width: 3.4rem;
      padding: 0.3rem 0.4rem;
      font-size: 1.7rem;
    }
    .result {
      gap: 0.25rem;
    }
    .factors {
      font-size: 0.85rem;
    }
    .total {
      font-size: 2rem;
    }
    .terms {
      gap: 0 0.7rem;
      font-size: 0.9rem;
    }
  }
</style>

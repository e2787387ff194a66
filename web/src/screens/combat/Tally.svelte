<!-- @component The arithmetic of the chosen hand, or of the one being counted as its figures climb. -->
<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import { MediaQuery } from 'svelte/reactivity';
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import { useSession } from '../../session/session.svelte';
  import { grandeur } from '../../stage/force';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { actsOnWhole, stepLabel } from '../../stage/steps';
  import { compact } from '../../text/format';
  import { t } from '../../text/messages';
  import { handName, termTip } from '../../ui/codex-lookup';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import type { Plan } from './plan.svelte';
  import { scoreTerms, termLine } from './score-terms';
  import TooltipGroup from './TooltipGroup.svelte';

  const { plan }: { plan: Plan } = $props();
  const session = useSession();
  const portrait = new MediaQuery('orientation: portrait');
  const { preferences, stage } = session;

  /** How long the largest total takes to count up. */
  const ROLL_UP_MS = 380;

  const termsShown = $derived(
    Math.floor((portrait.current ? 2.7 : 4) / preferences.textSize.current),
  );

  const count = $derived.by(() => {
    if (session.playback.playing) return stage.count;
    return plan.offer ? { ...plan.played(plan.offer), finished: true } : null;
  });
  const running = $derived(count?.steps.at(-1));
  const chips = $derived(running?.chips ?? 0);
  const mult = $derived(running?.mult ?? 0);
  const total = $derived(count?.finished ? count.score.damage : null);
  const terms = $derived(count ? scoreTerms(count.steps, session.codex) : []);
  /** One term takes no more room than saying that it is left out. */
  const leftOut = $derived(terms.length > termsShown + 1 ? terms.length - termsShown : 0);
  const factors = $derived(
    count?.steps.filter(actsOnWhole).map((step) => stepLabel(step).text) ?? [],
  );

  const crown = $derived(count?.steps.find(({ op }) => op === 'crown'));

  const hand = $derived(session.codex?.hands.find(({ id }) => id === count?.score.hand));
  const termsTip = $derived({
    title: count
      ? t('combat-hand-figures', { damage: count.score.damage, block: count.score.block })
      : t('combat-no-hand'),
    text: terms.map((term) => termLine(term, session.codex)).join('\n'),
    note: hand && t('labelled', { label: hand.name, value: hand.text }),
  });

  const size = $derived(grandeur(total ?? 0));
  /** In steps, since each new size is a new font to shape and draw. */
  const steppedSize = $derived(Math.round(size * 5) / 5);
  const rolling = Tween.of(() => total ?? 0, {
    duration: () =>
      preferences.reducedMotion || !stage.count ? 0 : ROLL_UP_MS * size * preferences.pace,
    easing: cubicOut,
  });
</script>

<TooltipGroup tip={termsTip}>
  <div class={['tally', { idle: !count, counting: stage.count }]}>
    <div class="sum">
      <div class="hand">
        {#if count}
          {const name = $derived(handName(session.codex, count.score.hand))}
          <WithTooltip tip={{ title: name, kind: t('combat-hand'), text: hand?.text ?? '' }}>
            <b>{name}</b>
          </WithTooltip>
        {/if}
      </div>
      <WithTooltip tip={termTip(session.codex, 'chips')} label={t('combat-chips', { chips })}>
        <Spot name={spots.chips}><b class="box chips">{compact(chips)}</b></Spot>
      </WithTooltip>
      <span class="times">×</span>
      <WithTooltip tip={termTip(session.codex, 'mult')} label={t('combat-mult', { mult })}>
        <Spot name={spots.mult}><b class="box mult">{compact(mult)}</b></Spot>
      </WithTooltip>
      <span class="result">
        {#if factors.length > 0}<b class="factors">{factors.join(' ')}</b>{/if}
        {#if count}<span>=</span>{/if}
        <Spot name={spots.total}>
          <b class="total" style:--grandeur={steppedSize}>
            {total === null ? '' : compact(stage.count ? Math.round(rolling.current) : total)}
          </b>
        </Spot>
        {#if crown}
          <b class="crown"><Icon name={icons.crown} />{compact(crown.amount)}</b>
        {/if}
      </span>
    </div>
    {#if count}
      <WithTooltip tip={termsTip}>
        <span class="terms" data-overflows>
          {#if leftOut > 0}<span>{t('combat-more-terms', { count: leftOut })}</span>{/if}
          {#each terms.slice(leftOut) as { name, text, tone }, index (index)}
            <span>{name} <b style:color="var(--{tone})">{text}</b></span>
          {/each}
        </span>
      </WithTooltip>
    {/if}
  </div>
</TooltipGroup>

<style>
  .tally {
    display: grid;
    gap: 0.25rem;
    grid-template-columns: minmax(0, 1fr);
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

  .hand {
    margin-right: 0.4rem;
    color: var(--gold);
    font: 1.45rem/1.05 var(--display-face);
    text-align: right;
    text-shadow: var(--lift);
  }
  .hand b {
    text-align: right;
    font-weight: 700;
  }

  .idle :is(.box, .times) {
    opacity: 0.3;
  }

  /* The figures that rise from the dice take the place of the terms. */
  .counting .terms {
    visibility: hidden;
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
  .crown {
    display: flex;
    gap: 0.1em;
    align-items: center;
    color: var(--hex);
    font-size: 0.8em;
  }
  .total {
    min-width: max-content;
    padding-right: 0.3rem;
    height: 2.6rem;
    color: var(--gold);
    font-size: calc(2.1rem + var(--grandeur) * 1.3rem);
    line-height: 2.6rem;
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
    height: 1.1em;
    overflow: clip;
    font-size: calc(0.95rem * var(--text-scale));
    line-height: 1.1;
  }

  @media (orientation: portrait) {
    .sum {
      gap: 0.3rem;
      font-size: 1.2rem;
    }
    .hand {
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
      font-size: calc(1.7rem + var(--grandeur) * 0.4rem);
    }
    .terms {
      gap: 0 0.7rem;
      font-size: calc(0.9rem * var(--text-scale));
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .sum {
      gap: 0.3rem;
      font-size: 1.2rem;
    }
    .hand {
      font-size: 1.1rem;
    }
    .box {
      min-width: 3.4rem;
      padding: 0.2rem 0.4rem;
      font-size: 1.6rem;
    }
    .total {
      font-size: calc(1.7rem + var(--grandeur) * 0.4rem);
    }
    .tally {
      gap: 0;
    }
    .terms {
      font-size: 0.85rem;
    }
  }
</style>

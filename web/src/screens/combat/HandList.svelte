<!-- @component Every hand on offer against the target, with its exact damage and block. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import type { CombatView, OfferView } from '../../generated/protocol';
  import { promised } from '../../narration/promised';
  import { spots } from '../../stage/stage.svelte';
  import { compact } from '../../text/format';
  import { series, t } from '../../text/messages';
  import KeyCap from '../../ui/KeyCap.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import type { Plan } from './plan.svelte';

  const { combat, plan }: { combat: CombatView; plan: Plan } = $props();

  const seals = $derived(combat.interference.filter(({ kind }) => kind === 'seal'));

  function blowIcon(isCrowned: boolean): string {
    return isCrowned ? icons.crown : icons.attack;
  }

  function labelOf(offer: OfferView): string {
    const { name, level } = offer;
    const played = plan.played(offer);
    const { damage, block } = promised(played);
    const cost = played.score.hp_cost;
    return t('labelled', {
      label: level > 0 ? t('combat-hand-at-level', { name, level }) : name,
      value: series([
        t('combat-hand-figures', { damage, block }),
        cost > 0 && t('combat-hand-cost', { hp: cost }),
        played.lethal && t('combat-hand-lethal'),
      ]),
    });
  }

  /** In the next frame: scrolling now would lay out a screen that is only half built. */
  function keepInSight(row: Element): () => void {
    const frame = requestAnimationFrame(() =>
      row.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }
</script>

<div class="hands" data-part="hands" data-spot={spots.hands}>
  <p class="caps" aria-hidden="true">
    <span class="name">
      {t('combat-hands')}
      <KeyCap key="ArrowUp" />
      <KeyCap key="ArrowDown" />
    </span><span>
      {t('combat-hands-deals')}
    </span><span>{t('combat-hands-blocks')}</span>
  </p>
  <Scroller label={t('combat-hands-on-offer')} items={plan.offers.length + seals.length}>
    {#each plan.offers as offer (offer.hand)}
      {const played = $derived(plan.played(offer))}
      {const score = $derived(played.score)}
      {const { damage, block, isCrowned } = $derived(promised(played))}
      {const chosen = $derived(offer.hand === plan.offer?.hand)}
      <button
        type="button"
        aria-pressed={chosen}
        aria-label={labelOf(offer)}
        onclick={() => plan.choose(offer.hand)}
        {@attach chosen && keepInSight}
      >
        <span class="name">
          {offer.name}
          {#if offer.level > 0}<small>
              {t('combat-hand-level-short', { level: offer.level })}
            </small>{/if}
        </span>
        {#if score.hp_cost > 0}<b class="cost">
            −{compact(score.hp_cost)}<Icon name={icons.health} />
          </b>{/if}
        <b class={['damage', { lethal: played.lethal }]}>
          {compact(damage)}<Icon name={played.lethal ? icons.skull : blowIcon(isCrowned)} />
        </b>
        <b class={['block', { none: block === 0 }]}>
          {compact(block)}<Icon name={icons.block} />
        </b>
      </button>
    {/each}
    {#each seals as { subject }, index (index)}
      <span class="sealed">
        <Icon name={icons.seal} tint="blood" /> <s>{subject}</s>
        {t('combat-hand-sealed')}
      </span>
    {/each}
  </Scroller>
</div>

<style>
  .hands {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .sealed {
    color: var(--text-dim);
  }

  .sealed,
  button {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    min-width: 0;
    padding: 0 0.5rem 0 0.7rem;
    border: 1px solid #ffffff14;
    border-radius: 0.3rem;
    outline-offset: -0.15rem;
    background: #08050ab3;
    line-height: 1;
    white-space: nowrap;
  }

  button:hover {
    border-color: var(--gold-dim);
  }

  [aria-pressed='true'],
  [aria-pressed='true']:hover {
    border-color: var(--gold);
    background: linear-gradient(90deg, #6b4716, #24170f 75%);
    box-shadow: inset 0.25rem 0 var(--gold);
  }

  p {
    display: flex;
    gap: 0.6rem;
    padding: 0.1rem 0.2rem 0.1rem 0.7rem;
    letter-spacing: 0.03em;
  }

  .name {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
  @media (orientation: landscape) {
    button .name {
      line-height: 0.9;
      white-space: normal;
    }
  }
  b {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    justify-content: end;
    font-size: calc(1.1rem * var(--text-scale));
  }
  b :global(svg) {
    font-size: 0.8em;
  }
  small {
    color: var(--gold);
    font-weight: 700;
  }
  .cost {
    color: var(--hex);
  }
  .damage {
    color: #ffd9a8;
  }
  .lethal {
    color: var(--heal);
  }
  .block {
    min-width: 3rem;
    color: var(--block);
  }
  .none {
    color: #8d97a6;
  }

  @media (orientation: portrait) {
    .hands {
      grid-template-rows: minmax(0, 1fr);
    }
    p {
      display: none;
    }
    .sealed,
    button {
      display: grid;
      grid-auto-flow: column;
      min-width: 5.6rem;
      gap: 0.25rem 0.45rem;
      align-content: center;
      justify-content: center;
      padding: 0 0.5rem;
      font-size: calc(0.95rem * var(--text-scale));
    }
    [aria-pressed='true'],
    [aria-pressed='true']:hover {
      background: linear-gradient(#24170f, #6b4716);
      box-shadow: inset 0 -0.25rem var(--gold);
    }
    .name {
      grid-area: 1 / 1 / 2 / span var(--figures, 2);
      text-align: center;
    }
    button:has(.cost) {
      --figures: 3;
    }
    b {
      grid-row: 2;
      justify-content: center;
    }
    .block {
      min-width: 0;
    }
  }
</style>

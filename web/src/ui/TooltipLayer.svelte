<!-- @component Draws the active tooltip, as a popover so that it stands above dialogs too. -->
<script lang="ts">
  import { computePosition, flip, offset, shift } from '@floating-ui/dom';
  import { onMount } from 'svelte';
  import { plain } from '../text/marks';
  import { t } from '../text/messages';
  import { showOnTop } from '../util/on-top';
  import RulesText from './RulesText.svelte';
  import { glossary } from './terms.svelte';
  import { activeTooltip, TOOLTIP_ID } from './tooltip.svelte';
  import { followAnchors } from './tooltip-input';

  const shown = $derived(activeTooltip.shown);

  onMount(followAnchors);

  function place(bubble: HTMLElement): (() => void) | undefined {
    if (!shown) return;
    const { anchor } = shown;
    showOnTop(bubble);
    anchor.setAttribute('aria-describedby', TOOLTIP_ID);
    void computePosition(anchor, bubble, {
      strategy: 'fixed',
      placement: 'top',
      middleware: [offset(10), flip({ crossAxis: false }), shift({ padding: 8, crossAxis: true })],
    }).then(({ x, y }) => (bubble.style.translate = `${Math.round(x)}px ${Math.round(y)}px`));
    return () => anchor.removeAttribute('aria-describedby');
  }
</script>

<svelte:window
  onpointerdowncapture={() => activeTooltip.hide()}
  onkeydowncapture={() => activeTooltip.hide()}
/>

{#if shown}
  {#key shown}
    {const tip = $derived(shown.tip)}
    <div id={TOOLTIP_ID} role="tooltip" popover="manual" {@attach place}>
      <header>
        <b>{tip.title}</b>
        {#if tip.kind}<span class="caps">{tip.kind}</span>{/if}
      </header>
      <p><RulesText text={tip.text} /></p>
      {#if tip.note}<p class="flavour">{plain(tip.note)}</p>{/if}
      {#each glossary.footnotes(tip.text, tip.note ?? '') as { id, name, text } (id)}
        {#if name !== tip.title}<p class="footnote">
            <strong>{t('ui-term-heading', { name })}</strong>
            {plain(text)}
          </p>{/if}
      {/each}
    </div>
  {/key}
{/if}

<style>
  div {
    inset: 0 auto auto 0;
    width: max-content;
    max-width: min(19em, 100vw - 1rem);
    margin: 0;
    padding: 0.55rem 0.8rem 0.65rem;
    border: 1px solid var(--gold-deep);
    border-radius: 0.3rem;
    background: #17121e;
    box-shadow: 0 0.4rem 1.2rem #000;
    color: var(--text);
    font-size: calc(1rem * var(--text-scale));
    white-space: pre-line;
    pointer-events: none;
  }

  header {
    display: flex;
    gap: 1rem;
    align-items: baseline;
    justify-content: space-between;
  }

  b {
    color: var(--gold);
    font-size: 1.1em;
  }
  p {
    margin-top: 0.2rem;
  }
  .footnote {
    margin-top: 0.4rem;
    padding-top: 0.3rem;
    border-top: 1px solid #f3cf7a26;
    color: var(--text-dim);
    font-size: 0.92em;
  }
  strong {
    color: var(--text);
  }
</style>

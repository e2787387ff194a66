<!-- @component
One option among several: a relic, a ware, a way to rest. Upright on a wide screen, a row on a tall
one. A card with a `refusal` can be read but not chosen.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BevelledIcon from '../art/BevelledIcon.svelte';
  import type { Tint } from '../art/tints';
  import { shortcut } from '../input/shortcut';
  import KeyCap from './KeyCap.svelte';
  import RulesText from './RulesText.svelte';
  import { activeTooltip, explainTerms } from './tooltip.svelte';

  interface Props {
    name: string;
    text: string;
    icon: string;
    tint?: Tint;
    rarity?: string;
    /** The line under the name, such as "Rare relic". */
    kind?: string;
    key?: string;
    refusal?: string | null;
    selected?: boolean;
    /** Lays the card out as a row on any screen. */
    row?: boolean;
    onchoose: () => void;
    footer?: Snippet;
  }

  const {
    name,
    text,
    icon,
    tint = 'gold',
    rarity = 'common',
    kind,
    key,
    refusal = null,
    selected,
    row = false,
    onchoose,
    footer,
  }: Props = $props();
</script>

<button
  type="button"
  class={['card', { row }]}
  data-rarity={rarity}
  data-tint={tint}
  aria-pressed={selected}
  disabled={refusal !== null}
  onclick={onchoose}
  onfocus={({ currentTarget }) => explainTerms(currentTarget, text)}
  onblur={({ currentTarget }) => activeTooltip.hide(currentTarget)}
  {@attach shortcut(key, name)}
>
  <span class="art"><BevelledIcon {icon} {tint} /></span>
  <span class="words">
    <span class="name">{name}</span>
    {#if kind}<span class="caps kind">{kind}</span>{/if}
    <span class="text"><RulesText {text} /></span>
    {#if refusal}<span class="refusal">{refusal}</span>{/if}
  </span>
  {#if footer}<span class="footer">{@render footer()}</span>{/if}
  {#if key}<span class="key"><KeyCap {key} /></span>{/if}
</button>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    align-items: center;
    width: var(--card-width, 14rem);
    padding: 1rem 0.9rem;
    border: 1px solid color-mix(in srgb, var(--rarity) 65%, #000);
    border-radius: 0.5rem;
    background:
      radial-gradient(
        circle at var(--light-at, 50% 4.3rem),
        color-mix(in srgb, var(--tint) 30%, transparent),
        transparent 6.5rem
      ),
      var(--panel);
    box-shadow:
      inset 0 0 0 0.22rem #0c0910,
      inset 0 0 0 0.28rem color-mix(in srgb, var(--rarity) 28%, transparent),
      0 0.6rem 1.4rem #000b;
    transition: transform 0.12s;
    animation: deal calc(0.35s * var(--pace, 1)) ease-out;
  }

  .card:hover:enabled,
  .card:focus-visible,
  .card[aria-pressed='true'] {
    border-color: var(--rarity);
    transform: translateY(-0.3rem);
  }

  .card[aria-pressed='true'] {
    box-shadow:
      0 0 0 0.18rem var(--gold),
      0 0 1.6rem #f0a83c88;
  }

  .card:disabled {
    cursor: not-allowed;
  }
  .card:disabled .art {
    opacity: 0.4;
  }
  .card:disabled .name {
    color: var(--text-dim);
  }

  .art {
    flex: none;
    width: var(--card-art, 6.5rem);
    aspect-ratio: 1;
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
  }
  .name {
    color: var(--gold);
    font: 700 calc(1.08rem * var(--text-scale))/1.1 var(--display-face);
  }
  .kind {
    color: var(--rarity);
  }
  .text {
    font-size: calc(1.08rem * var(--text-scale));
    line-height: 1.2;
    white-space: pre-line;
  }
  .refusal {
    color: var(--harm);
    font-size: calc(0.92rem * var(--text-scale));
    font-style: italic;
  }
  .key {
    position: absolute;
    top: 0.45rem;
    left: 0.55rem;
    color: var(--text-dim);
  }
  /* In a row it lies over the picture. */
  .key :global(kbd) {
    background: #0b090ee0;
  }

  .row {
    --card-art: 4rem;
    --light-at: 2.8rem 50%;
    flex-direction: row;
    gap: 0.8rem;
    width: 100%;
    padding: 0.65rem 0.9rem;
    text-align: left;
  }

  @media (orientation: portrait) {
    .card {
      --card-art: 3.8rem;
      --light-at: 2.8rem 50%;
      flex-direction: row;
      gap: 0.7rem;
      width: 100%;
      padding: 0.55rem 0.8rem;
      text-align: left;
    }

    .words {
      gap: 0.05rem;
    }

    .text {
      font-size: calc(1rem * var(--text-scale));
    }
  }

  @keyframes deal {
    from {
      transform: translateY(1.5rem) scale(0.94);
      opacity: 0;
    }
  }
</style>

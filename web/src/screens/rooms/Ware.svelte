<!-- @component Something for sale: it stands on a shelf with its price tag, over a label. -->
<script lang="ts">
  import BevelledIcon from '../../art/BevelledIcon.svelte';
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import { itemTint } from '../../art/item-tint';
  import type { Card, WareView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { kindLine } from '../../items/card-tip';
  import { compact } from '../../text/format';
  import { t } from '../../text/messages';
  import KeyCap from '../../ui/KeyCap.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import { activeTooltip, explainTerms } from '../../ui/tooltip.svelte';

  interface Props {
    ware: WareView;
    item: Card;
    noun: string;
    /** Whether it costs more than the player has, which the tag shows. */
    dear: boolean;
    key?: string;
    onchoose: () => void;
  }

  const { ware, item, noun, dear, key, onchoose }: Props = $props();
  const tint = $derived(itemTint(item));
</script>

<button
  type="button"
  class={{ sold: ware.sold, dear }}
  data-rarity={item.rarity ?? 'common'}
  data-tint={tint}
  aria-disabled={ware.sold || ware.refusal !== null}
  onclick={onchoose}
  onfocus={({ currentTarget }) => explainTerms(currentTarget, item.text)}
  onblur={({ currentTarget }) => activeTooltip.hide(currentTarget)}
  {@attach shortcut(key, t('rooms-buy', { name: item.name }))}
>
  <span class="label">
    <span class="name">{item.name}</span>
    <span class="caps kind">{kindLine(item, noun)}</span>
    <span class="text"><RulesText text={item.text} /></span>
    {#if ware.refusal && !ware.sold}<i class={{ 'visually-hidden': dear }}>{ware.refusal}</i>{/if}
  </span>
  <span class="shelf">
    <span class="art"><BevelledIcon icon={item.icon} {tint} /></span>
    {#if key && !ware.sold}<span class="key"><KeyCap {key} /></span>{/if}
    <b class="tag">
      {#if ware.sold}
        {t('rooms-sold')}
      {:else}
        <Icon name={dear ? icons.lock : icons.gold} />{compact(ware.price)}
        <span class="visually-hidden">{t('rooms-price-unit')}</span>
      {/if}
    </b>
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template: 'shelf' 6.4rem 'label' 1fr / minmax(0, 1fr);
    outline-offset: -0.2rem;
  }
  [aria-disabled='true'] {
    cursor: not-allowed;
  }

  .shelf {
    position: relative;
    display: grid;
    grid-area: shelf;
    place-items: end center;
    padding-bottom: 0.6rem;
    background:
      linear-gradient(#b07c46 18%, #6a4222 22%, #3d2412) bottom / 100% 0.85rem no-repeat,
      radial-gradient(closest-side at 50% 58%, color-mix(in srgb, var(--tint) 38%, #0000), #0000),
      linear-gradient(#000a, #0000 60%);
  }
  .art {
    width: 5.2rem;
    height: 5.2rem;
    transform-origin: bottom;
    transition:
      transform 0.15s,
      opacity 0.5s;
  }
  button:is(:hover, :focus-visible):not(.sold) .art {
    transform: translateY(-0.2rem) scale(1.1) rotate(-3deg);
  }
  .key {
    position: absolute;
    top: 0.4rem;
    left: 0.6rem;
    color: var(--text-dim);
  }

  .tag {
    position: absolute;
    right: 0.25rem;
    bottom: -0.1rem;
    display: flex;
    gap: 0.15rem;
    align-items: center;
    padding: 0.05rem 0.45rem 0.05rem 0.85rem;
    background: radial-gradient(circle at 0.5rem 50%, #241505 0.12rem, #f0d9a0 0.16rem);
    color: #241505;
    font-size: calc(1.15rem * var(--text-scale));
    clip-path: polygon(0 50%, 0.6rem 0, 100% 0, 100% 100%, 0.6rem 100%);
    rotate: 7deg;
  }
  .dear .tag {
    background: #6e1a20;
    color: #ffe2da;
  }

  .label {
    display: grid;
    grid-area: label;
    gap: 0.1rem;
    align-content: start;
    padding: 0.45rem 0.5rem 0.55rem;
    background: linear-gradient(#000b, #0005 1.2rem);
  }
  .name {
    color: var(--gold);
    font: 700 calc(0.98rem * var(--text-scale)) / 1.1 var(--display-face);
  }
  .kind {
    color: var(--rarity);
    letter-spacing: 0.02em;
  }
  .text {
    font-size: calc(1rem * var(--text-scale));
    line-height: 1.15;
    text-wrap: pretty;
  }
  i {
    color: var(--harm);
    line-height: 1.1;
  }

  .sold .art {
    transform: translateY(-3rem) scale(0.4);
    opacity: 0;
    transition-duration: 0.5s;
  }
  .sold .tag {
    right: calc(50% - 1.8rem);
    bottom: 2rem;
    background: #b9ae9b;
    color: #241505;
  }
  .sold .label {
    opacity: 0.75;
  }

  @media (orientation: portrait) {
    button {
      grid-template: 'shelf label' minmax(5.6rem, auto) / 7.4rem minmax(0, 1fr);
      text-align: left;
    }
    .shelf {
      justify-items: start;
      padding-left: 0.5rem;
    }
    .art {
      width: 4.6rem;
      height: 4.6rem;
    }
    .key {
      inset: 0.3rem 0.3rem auto auto;
    }
    .label {
      align-content: center;
      padding-bottom: 1.1rem;
      background:
        linear-gradient(#b07c46 18%, #6a4222 22%, #3d2412) bottom / 100% 0.85rem no-repeat,
        linear-gradient(#000a, #0000 60%);
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    button {
      grid-template-rows: 4rem 1fr;
    }
    .art {
      width: 3.2rem;
      height: 3.2rem;
    }
  }
</style>

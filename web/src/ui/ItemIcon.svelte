<!-- @component A relic in its square setting or a consumable in its round one; one em square. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { Tint } from '../art/tints';

  interface Props {
    icon: string;
    tint?: Tint;
    rarity?: string;
    shape?: 'relic' | 'consumable';
    /** A short figure in the corner, such as a temper level. */
    badge?: string | null;
    /** Greyscale with a faint glow: a relic that The Curse holds. */
    cursed?: boolean;
  }

  const {
    icon,
    tint = 'gold',
    rarity = 'common',
    shape = 'relic',
    badge = null,
    cursed = false,
  }: Props = $props();
</script>

<span class={['item', shape, { cursed }]} data-rarity={rarity} data-tint={tint}>
  <span class="glyph"><Icon name={icon} tint={cursed ? undefined : tint} /></span>
  {#if badge}<b>{badge}</b>{/if}
</span>

<style>
  .item {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border: max(1px, 0.03em) solid color-mix(in srgb, var(--rarity) 70%, #000);
    border-radius: 0.16em;
    background: radial-gradient(color-mix(in srgb, var(--tint-shade) 70%, #17121e), #100c15 85%);
    box-shadow: 0 0.05em 0.12em #000;
    scale: var(--item-scale, none);
  }

  .consumable {
    border-radius: 50%;
  }

  .cursed {
    border-color: #8d96a3;
    background: radial-gradient(#33363d, #101114);
    box-shadow: 0 0 0.25em #bfe9ff77;
    color: #cfd2d6;
  }

  .glyph {
    display: grid;
    font-size: 0.74em;
  }
  .consumable .glyph {
    font-size: 0.66em;
  }

  b {
    position: absolute;
    inset: var(--badge-inset, auto -0.25em -0.3em auto);
    padding: 0 0.25em;
    border-radius: 0.3em;
    background: var(--gold);
    color: #241505;
    font-size: max(0.72rem, 0.22em);
    line-height: 1.15;
  }
</style>

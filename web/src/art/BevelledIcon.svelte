<!-- @component
A flat icon drawn as a lit, bevelled solid whose gaps glow. It fills its parent and never
changes, so its filters are rasterised once; movement belongs to a wrapper.
-->
<script lang="ts">
  import Bevel from './Bevel.svelte';
  import { iconPath } from './icons';
  import { pictureOf } from './pictures.svelte';
  import type { Tint } from './tints';

  const { icon, tint }: { icon: string; tint: Tint } = $props();
  const id = $props.id();
  const picture = $derived(pictureOf(icon));
  const path = $derived(iconPath(icon));
</script>

<svg viewBox="-24 -24 560 560" data-tint={tint} aria-hidden="true">
  <defs>
    <linearGradient id="{id}-skin" x1="0.3" x2="0.6" y2="1">
      <stop stop-color="var(--tint-lit)" />
      <stop offset="0.45" stop-color="var(--tint)" />
      <stop offset="1" stop-color="color-mix(in srgb, var(--tint) 35%, var(--tint-shade))" />
    </linearGradient>
    <!-- Blurring, then keeping what stays dense, fills eyes and seams but not open space. -->
    <filter id="{id}-hollows" color-interpolation-filters="sRGB">
      <feGaussianBlur in="SourceAlpha" stdDeviation="32" />
      <feComponentTransfer result="dense">
        <feFuncA type="linear" slope="4.5" intercept="-1.35" />
      </feComponentTransfer>
      <feFlood flood-color="var(--tint-glow)" />
      <feComposite in2="dense" operator="in" />
    </filter>
    <Bevel id="{id}-bevel" />
  </defs>
  {#if picture}
    <image href={picture} width="512" height="512" />
  {:else}
    <path d={path} class="outline" stroke-width="22" transform="translate(4 8)" />
    <path d={path} filter="url(#{id}-hollows)" />
    <path d={path} class="outline" stroke-width="13" />
    <path d={path} fill="url(#{id}-skin)" filter="url(#{id}-bevel)" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .outline {
    fill: var(--night);
    stroke: var(--night);
    stroke-linejoin: round;
  }

  [data-tint='cursed'] image {
    filter: grayscale(0.85);
  }
</style>

<!-- @component A glyph one em square: in the text's colour, or shaded with a tint. -->
<script lang="ts">
  import { iconPath } from './icons';
  import { pictureOf } from './pictures.svelte';
  import type { Tint } from './tints';

  const { name, tint }: { name: string; tint?: Tint } = $props();
  const id = $props.id();
  const picture = $derived(pictureOf(name));
</script>

<svg viewBox="0 0 512 512" data-tint={tint} aria-hidden="true">
  {#if tint}
    <linearGradient {id} x2="0.3" y2="1">
      <stop stop-color="var(--tint-lit)" />
      <stop offset="0.6" stop-color="var(--tint)" />
      <stop offset="1" stop-color="color-mix(in srgb, var(--tint) 60%, var(--tint-shade))" />
    </linearGradient>
  {/if}
  {#if picture}
    <image href={picture} width="512" height="512" />
  {:else}
    <path d={iconPath(name)} fill={tint ? `url(#${id})` : 'currentColor'} />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.14em;
  }
</style>

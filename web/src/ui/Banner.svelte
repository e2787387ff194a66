<!-- @component A screen's title between two gilded rules. Figures in it belong in a `b`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { level = 1, children }: { level?: 1 | 2; children: Snippet } = $props();
</script>

<svelte:element this={`h${level}`} class={['banner', { minor: level === 2 }]}>
  <span>{@render children()}</span>
</svelte:element>

<style>
  .banner {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-size: var(--banner-size, min(2.5rem, 7.4vw));
    letter-spacing: 0.04em;
    text-align: center;
    animation: proclaim 0.5s ease-out;
  }

  .minor {
    font-size: min(1.4rem, 4.6vw);
  }

  .banner::before,
  .banner::after {
    flex: 1;
    height: 0.3em;
    background: linear-gradient(90deg, transparent, var(--gold-deep));
    clip-path: polygon(0 50%, 94% 36%, 97% 0, 100% 50%, 97% 100%, 94% 64%);
    content: '';
  }

  .banner::after {
    scale: -1 1;
  }

  /* The display face's 1 reads as an I. */
  .banner :global(b) {
    font-family: var(--text-face);
    font-size: 1.15em;
    font-variant-numeric: lining-nums;
    line-height: 0.8;
  }

  @keyframes proclaim {
    from {
      transform: scale(1.12);
      opacity: 0;
    }
  }
</style>

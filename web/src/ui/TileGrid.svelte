<!-- @component Tiles in as many columns as fit, under a heading if there is one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Banner from './Banner.svelte';

  const { title, children }: { title?: string; children: Snippet } = $props();
</script>

{#if title}<Banner level={2}>{title}</Banner>{/if}
<ul aria-label={title}>{@render children()}</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(
      auto-fill,
      minmax(min(100%, var(--tile-width, 22rem) * var(--text-scale)), 1fr)
    );
    gap: 0.7rem;
  }
</style>

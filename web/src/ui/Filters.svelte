<!-- @component A row of labelled fields that narrow or order a list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { oninput, children }: { oninput?: () => void; children: Snippet } = $props();
</script>

<search {oninput}>{@render children()}</search>

<style>
  search {
    display: grid;
    grid-auto-columns: minmax(0, 14rem);
    grid-auto-flow: column;
    gap: 0.5rem;
    justify-content: center;
  }

  search :global(label) {
    display: grid;
    grid-template: auto max(2.8rem, 44px) / minmax(0, 1fr);
    gap: 0.2rem;
  }
</style>

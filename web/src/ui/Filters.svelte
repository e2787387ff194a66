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

  search:not(:has(:global(label))) {
    display: none;
  }

  @media (orientation: portrait) {
    search:has(:global(label:nth-of-type(4))) {
      grid-auto-flow: row;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  search :global(label) {
    display: grid;
    grid-template: auto max(2.8rem, 44px) / minmax(0, 1fr);
    gap: 0.2rem;
  }
</style>

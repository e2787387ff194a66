<!-- @component A page of the library that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="scroll"><div class="sheet">{@render children()}</div></div>

<style>
  .scroll {
    overflow: hidden auto;
    outline-offset: -0.2rem;
  }

  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    max-width: 78rem;
    margin: auto;
    padding: 1rem 0.8rem 1.6rem;
  }
</style>

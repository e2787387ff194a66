<!-- @component A page that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<!-- A box that scrolls has to take the focus, or a keyboard cannot read it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroll" tabindex="0"><div class="sheet">{@render children()}</div></div>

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

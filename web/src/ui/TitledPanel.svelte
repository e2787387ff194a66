<!-- @component A titled panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Panel from './Panel.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section aria-label={title}>
  <Panel>
    <h2>{title}</h2>
    <div>{@render children()}</div>
  </Panel>
</section>

<style>
  section {
    --panel-padding: 0.7rem 1rem 0.8rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  h2 {
    margin-bottom: 0.45rem;
    font-size: calc(1rem * var(--text-scale));
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
</style>

<!-- @component Cards to choose from: side by side on a wide screen, stacked on a tall one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={label}>{@render children()}</div>

<style>
  div {
    --card-art: 7.5rem;
    --card-width: min(100%, 15rem);
    display: flex;
    gap: 1rem;
    justify-content: center;
  }

  @media (orientation: portrait) {
    div {
      flex-direction: column;
      gap: 0.5rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    div {
      --card-art: 3.5rem;
    }
  }
</style>

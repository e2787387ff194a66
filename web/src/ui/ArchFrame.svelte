<!-- @component An arched frame around a small scene, `--alcove-height` tall. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="alcove">{@render children()}</div>

<style>
  .alcove {
    position: relative;
    height: var(--alcove-height, 19rem);
    overflow: clip;
    border: 0.15rem solid var(--gold-deep);
    border-radius: 50% 50% 0.2rem 0.2rem / 7rem 7rem 0.2rem 0.2rem;
    box-shadow:
      0 0 0 0.3rem #0b090e,
      0 0 0 0.36rem var(--gold-dim),
      0 0.8rem 2rem #000;
    container-type: size;
    isolation: isolate;
  }
</style>

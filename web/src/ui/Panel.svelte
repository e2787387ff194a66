<!-- @component A dark plate with gold trim and corner brackets. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="panel">{@render children()}</div>

<style>
  .panel {
    position: relative;
    padding: var(--panel-padding, 1.3rem 1.5rem);
    border: 1px solid var(--gold-dim);
    background: var(--panel);
    box-shadow: 0 0.6rem 2rem #000b;
  }

  .panel::before,
  .panel::after {
    position: absolute;
    content: '';
    pointer-events: none;
  }

  .panel::before {
    inset: 0.25rem;
    border: 1px solid #f3cf7a1f;
  }

  .panel::after {
    --corner: linear-gradient(#000 0 0);
    inset: -0.12rem;
    border: 0.16rem solid var(--gold-deep);
    mask:
      var(--corner) 0 0,
      var(--corner) 100% 0,
      var(--corner) 0 100%,
      var(--corner) 100% 100%;
    mask-repeat: no-repeat;
    mask-size: 0.9rem 0.9rem;
  }
</style>

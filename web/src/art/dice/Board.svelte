<!-- @component The table on which dice land. `data-board-theme` on any ancestor chooses its cloth. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="board">{@render children()}</div>

<style>
  .board {
    height: 100%;
    border-top: 0.18rem solid var(--trim, var(--gold-deep));
    background:
      var(--pattern, repeating-linear-gradient(45deg, #0001 0 0.1rem, transparent 0.1rem 0.3rem)),
      radial-gradient(ellipse 55% 95% at 50% 50%, var(--cloth, #571a27), var(--cloth-edge, #15080e));
    box-shadow:
      inset 0 0.15rem 0 #000,
      inset 0 0.6rem 1.5rem #000b;
  }

  :global([data-board-theme]) {
    --trim: initial;
    --cloth: initial;
    --cloth-edge: initial;
    --pattern: initial;
  }

  :global([data-board-theme='moss_crypt']) {
    --trim: #8a9a62;
    --cloth: #2c4a2c;
    --cloth-edge: #0a120c;
    --pattern:
      repeating-linear-gradient(90deg, #0005 0 0.15rem, transparent 0.15rem 7rem),
      repeating-linear-gradient(#0005 0 0.15rem, transparent 0.15rem 4.5rem);
  }

  :global([data-board-theme='ember_forge']) {
    --trim: #e0702c;
    --cloth: #47281c;
    --cloth-edge: #120a08;
    --pattern:
      linear-gradient(transparent 65%, #ff5a1440),
      repeating-linear-gradient(60deg, #0003 0 0.2rem, transparent 0.2rem 1.6rem),
      repeating-linear-gradient(-60deg, #0003 0 0.2rem, transparent 0.2rem 1.6rem);
  }

  :global([data-board-theme='starless_void']) {
    --trim: #7a68c9;
    --cloth: #1d1546;
    --cloth-edge: #020108;
    --pattern: repeating-radial-gradient(
      circle,
      transparent 0 3rem,
      #9c86ff1c 3.1rem,
      transparent 3.25rem
    );
  }
</style>

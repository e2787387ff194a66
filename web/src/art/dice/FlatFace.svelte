<!-- @component One face of a die, `--face-size` square: flat, so that it can be read when small. -->
<script lang="ts">
  import { pipCentres } from './faces';

  const { value }: { value: number } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <rect width="100" height="100" rx="18" />
  {#each pipCentres(value) as { x, y }, pip (pip)}<circle cx={x} cy={y} r="10.5" />{/each}
</svg>

<style>
  svg {
    display: block;
    width: var(--face-size);
    height: var(--face-size);
  }
  rect {
    fill: var(--face-colour, #efe4c8);
  }
  circle {
    fill: #241505;
  }
</style>

<!-- @component A row of die faces, `--face-size` each: flat, so that they can be read when small. -->
<script lang="ts">
  import { pipCentres } from './faces';

  const { faces, label = 'Such as' }: { faces: number[]; label?: string } = $props();
</script>

<span role="img" aria-label="{label} {faces.join(', ')}">
  {#each faces as face, position (position)}
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" rx="18" fill="#efe4c8" />
      {#each pipCentres(face) as { x, y }, pip (pip)}
        <circle cx={x} cy={y} r="10.5" fill="#241505" />
      {/each}
    </svg>
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: calc(var(--face-size) * 0.12);
  }
  svg {
    width: var(--face-size);
    height: var(--face-size);
  }
</style>

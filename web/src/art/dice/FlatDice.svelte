<!-- @component A row of die faces, `--face-size` each. -->
<script lang="ts">
  import FlatFace from './FlatFace.svelte';

  const { faces, label = 'Such as' }: { faces: number[]; label?: string } = $props();
</script>

<span role="img" aria-label="{label} {faces.join(', ')}">
  {#each faces as value, position (position)}<FlatFace {value} />{/each}
</span>

<style>
  span {
    display: flex;
    gap: calc(var(--face-size) * 0.12);
  }
</style>

<!-- @component A row of die faces, `--face-size` each. -->
<script lang="ts">
  import { series, t } from '../../text/messages';
  import FlatFace from './FlatFace.svelte';

  const { faces, label }: { faces: number[]; label?: string } = $props();

  const description = $derived.by(() => {
    const values = series(faces.map(String));
    return label
      ? t('art-dice', { label, faces: values })
      : t('art-dice-example', { faces: values });
  });
</script>

<span role="img" aria-label={description}>
  {#each faces as value, position (position)}<FlatFace {value} />{/each}
</span>

<style>
  span {
    display: flex;
    gap: calc(var(--face-size) * 0.12);
  }
</style>

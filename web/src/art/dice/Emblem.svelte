<!-- @component A material's icon on a six-sided stud, 1.6 em wide, so that shape tells it as well as colour. -->
<script lang="ts">
  import Icon from '../Icon.svelte';
  import type { DieMaterial } from './looks';

  const { material }: { material: DieMaterial } = $props();
</script>

<span class="emblem" data-tint={material.tint}><span><Icon name={material.icon} /></span></span>

<style>
  span {
    display: grid;
    place-items: center;
    clip-path: polygon(25% 3%, 75% 3%, 100% 50%, 75% 97%, 25% 97%, 0 50%);
  }
  .emblem {
    flex: none;
    width: 1.6em;
    height: 1.48em;
    background: var(--night);
  }
  .emblem > span {
    width: 1.44em;
    height: 1.33em;
    background: linear-gradient(var(--tint-lit), var(--tint));
    color: var(--night);
  }
</style>

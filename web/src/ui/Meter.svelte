<!-- @component Progress toward a target. -->
<script lang="ts">
  import { compact } from '../text/format';

  const { label, value, target }: { label: string; value: number; target: number } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuenow={value} aria-valuemax={target}>
  <span class="track"><i style:transform="scaleX({Math.min(1, value / target)})"></i></span>
  <b>{compact(value)} / {compact(target)}</b>
</div>

<style>
  div {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }

  .track {
    flex: 1;
    height: 0.6rem;
    overflow: clip;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background: var(--night);
  }

  i {
    display: block;
    height: 100%;
    background: var(--gilding);
    transform-origin: 0;
    transition: transform 0.2s;
  }
</style>

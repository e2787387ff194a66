<!-- @component One piece of a room scene, one em wide. -->
<script lang="ts">
  import BevelledIcon from '../../BevelledIcon.svelte';
  import { icons } from '../../icons';
  import Flame from '../Flame.svelte';
  import Robed from './Robed.svelte';
  import type { Piece } from './setting';

  const { piece }: { piece: Piece } = $props();
  const { shape, icon = icons.unknown, tint = 'gold', motion } = $derived(piece);
</script>

{#if shape === 'robed'}
  <Robed {icon} {tint} />
{:else}
  <div class={[shape, { grounded: !motion }]} data-tint={tint}>
    {#if shape === 'carving'}<BevelledIcon {icon} {tint} />{/if}
    {#if shape === 'flame'}<Flame {tint} />{/if}
  </div>
{/if}

<style>
  div {
    position: relative;
    height: 1em;
  }
  div::before,
  div::after {
    position: absolute;
  }

  .carving.grounded::before {
    z-index: -1;
    inset: 84% -8% -4%;
    background: radial-gradient(closest-side, #000d 30%, transparent);
    content: '';
  }
  .carving {
    isolation: isolate;
  }

  .flame {
    height: 1.5em;
  }

  .rays::before {
    inset: 0;
    background: repeating-conic-gradient(
      var(--tint-lit) 0 4deg,
      transparent 10deg 18deg,
      var(--tint-lit) 24deg
    );
    mask: radial-gradient(closest-side, #0009, transparent);
    content: '';
  }

  .logs {
    height: 0.3em;
  }
  .logs::before,
  .logs::after {
    inset: 22% 0;
    border: 0.012em solid var(--night);
    border-radius: 0.07em;
    background:
      repeating-linear-gradient(88deg, #0000 0 11%, #0005 12%, #0000 14%),
      linear-gradient(#f08a34, #5c3018 35%, #1c0f0a);
    content: '';
    rotate: 13deg;
  }
  .logs::after {
    rotate: -13deg;
  }

  .plinth {
    height: 0.36em;
    background:
      linear-gradient(
        #b0a390,
        #6d6157 18%,
        #0d0a0e 20%,
        transparent 45%,
        transparent 82%,
        #6d6157 83%,
        #2a2327
      ),
      repeating-linear-gradient(90deg, #0000 0 24%, #0009 24.5% 25.5%),
      linear-gradient(#61554f, #261f24);
    clip-path: polygon(
      0 0,
      100% 0,
      100% 19%,
      93% 28%,
      93% 82%,
      100% 86%,
      100% 100%,
      0 100%,
      0 86%,
      7% 82%,
      7% 28%,
      0 19%
    );
  }

  .table {
    height: 0.3em;
    background:
      linear-gradient(#b07c46, #6a4222 13%, #120a06 15%, transparent 45%, #000a),
      repeating-linear-gradient(90deg, #55351c 0 7%, #4a2d18 7% 13.6%, #150c07 13.8% 14.3%);
    clip-path: polygon(0 0, 100% 0, 100% 14%, 96% 16%, 96% 100%, 4% 100%, 4% 16%, 0 14%);
  }
  /* A runner of cloth over the table's edge. */
  .table::after {
    inset: 0 28% 14%;
    border-inline: 0.008em solid var(--gold-deep);
    background:
      repeating-linear-gradient(90deg, #0000, #0005 12%, #0000 25%),
      linear-gradient(var(--tint), var(--tint-shade) 60%);
    clip-path: polygon(0 0, 100% 0, 100% 72%, 50% 100%, 0 72%);
    content: '';
  }
</style>

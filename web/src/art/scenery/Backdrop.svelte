<!-- @component A lit hall that covers its positioned parent, darker with each Cycle. -->
<script lang="ts">
  import { HEIGHT, WIDTH } from './brush';
  import Flame from './Flame.svelte';
  import { HALLS, type HallId } from './halls';
  import { hangPainting } from './paintings';

  interface Props {
    hall: HallId;
    cycle?: number;
    /** Sinks the hall into shadow, behind a screen that is mostly text. */
    dimmed?: boolean;
  }

  const { hall, cycle = 0, dimmed = false }: Props = $props();

  const MOTES = Array.from({ length: 9 }, () => ({
    left: 12 + Math.random() * 76,
    top: 25 + Math.random() * 40,
    seconds: 6 + Math.random() * 6,
  }));

  const shownHall = $derived(hall);
  const flame = $derived(HALLS[hall].flame);
  const depth = $derived((0.7 * cycle) / (cycle + 5));
  const gloom = $derived(dimmed ? 0.7 + depth * 0.3 : depth);
</script>

<div class="backdrop" data-hall={hall} aria-hidden="true">
  <div class="stage" data-tint={flame.tint}>
    <canvas {@attach (canvas) => hangPainting(canvas, shownHall, gloom)}></canvas>
    {#each [flame.x, WIDTH - flame.x] as x (x)}
      <div
        class={['fire', { dimmed }]}
        style:left="{(100 * x) / WIDTH}%"
        style:top="{(100 * flame.y) / HEIGHT}%"
        style:width="{(75 * flame.size) / WIDTH}%"
      >
        <Flame tint={flame.tint} />
      </div>
    {/each}
    {#each MOTES as { left, top, seconds }, index (index)}
      <i
        style:left="{left}%"
        style:top="{top}%"
        style:animation-duration="{seconds}s"
        style:animation-delay="{-index}s"
      ></i>
    {/each}
  </div>
</div>

<style>
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: -1;
    overflow: clip;
    container-type: size;
    pointer-events: none;
  }

  .stage {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max(100cqw, 100cqh * 16 / 9);
    aspect-ratio: 16 / 9;
    translate: -50% -50%;
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }

  .fire {
    position: absolute;
    aspect-ratio: 0.62;
    translate: -50% -100%;
  }

  .dimmed {
    opacity: 0.3;
  }

  i {
    position: absolute;
    width: 0.5rem;
    height: 0.5rem;
    background: radial-gradient(closest-side, var(--tint-lit) 20%, var(--tint) 45%, transparent);
    opacity: 0;
    animation: drift linear infinite;
  }

  @keyframes drift {
    25% {
      opacity: 0.85;
    }
    to {
      transform: translate(2rem, -11rem) scale(0.4);
    }
  }
</style>

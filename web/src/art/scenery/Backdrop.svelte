<!-- @component A lit hall that covers its positioned parent, darker with each Cycle. -->
<script lang="ts">
  import { afterFrame } from '../../util/after-frame';
  import { HEIGHT, WIDTH } from './brush';
  import { depthOf } from './decay';
  import Flame from './Flame.svelte';
  import { HALLS, type HallId } from './halls';
  import { drawHall } from './paintings';
  import Particles from './Particles.svelte';

  interface Props {
    hall: HallId;
    cycle?: number;
    /** Each floor has cobwebs, chains and a shaft of light of its own. */
    floor?: number;
    /** Darkens the hall and stops its animation, behind a screen that is mostly text. */
    dimmed?: boolean;
    /** The most that an ancestor enlarges it. */
    zoom?: number;
  }

  const { hall, cycle = 0, floor = 0, dimmed = false, zoom = 1 }: Props = $props();

  /** From this depth on, the flames take the `shadow` tint. */
  const BLIGHTED = 0.45;

  // Each is derived alone, so that a new view of the same place does not paint it again.
  const shownHall = $derived(hall);
  const depth = $derived(depthOf(cycle));
  const shownFloor = $derived(floor);
  const isDimmed = $derived(dimmed);

  const flame = $derived(HALLS[hall].flame);
  const tint = $derived(depth >= BLIGHTED ? 'shadow' : flame.tint);

  let width = $state(0);
  let height = $state(0);

  /** A hidden hall has no size, and keeps its painting. */
  function measure(box: DOMRectReadOnly): void {
    if (box.width === 0 || box.height === 0) return;
    width = box.width * devicePixelRatio * zoom;
    height = box.height * devicePixelRatio * zoom;
  }

  function draw(canvas: HTMLCanvasElement): (() => void) | undefined {
    if (width === 0) return;
    const size = { width, height };
    const look = { hall: shownHall, depth, floor: shownFloor, dimmed: isDimmed };
    return afterFrame(() => drawHall(canvas, look, size));
  }
</script>

<div class="backdrop" data-hall={hall} aria-hidden="true" bind:contentRect={null, measure}>
  <canvas {@attach draw}></canvas>
  <div class="stage">
    {#if !dimmed}<div class="fires">
        {#each [flame.x, WIDTH - flame.x] as x (x)}
          <div
            class="fire"
            style:left="{(100 * x) / WIDTH}%"
            style:top="{(100 * flame.y) / HEIGHT}%"
            style:width="{(75 * flame.size) / WIDTH}%"
          >
            <Flame {tint} />
          </div>
        {/each}
        <!-- Kept between the fires: software rendering redraws one box around all that moves. -->
        <Particles {tint} count={6} --motes-inset="26% 33% 46%" />
      </div>{/if}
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

  .fires {
    display: var(--fires, block);
  }
  .fire {
    position: absolute;
    aspect-ratio: 0.62;
    translate: -50% -100%;
  }
</style>

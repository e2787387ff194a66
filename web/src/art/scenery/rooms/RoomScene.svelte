<!-- @component
A scene that is framed by its parent. Its chamber spills out behind the rest of the screen and
fades into the dark.
-->
<script lang="ts">
  import type { RunView } from '../../../generated/protocol';
  import { afterFrame } from '../../../util/after-frame';
  import HeroFigure, { type Posture } from '../../HeroFigure.svelte';
  import { WIDTH } from '../brush';
  import { depthOf } from '../decay';
  import { hallOfAct } from '../halls';
  import Particles from '../Particles.svelte';
  import { paintSetting, WING } from './chamber';
  import Placed from './Placed.svelte';
  import type { Place, Setting } from './setting';
  import Shape from './Shape.svelte';

  interface Props {
    setting: Setting;
    run: RunView;
    hero?: { place: Place; posture: Posture };
  }

  const { setting, run, hero }: Props = $props();

  const shown = $derived(setting);
  const hall = $derived(hallOfAct(run.act));
  const depth = $derived(depthOf(run.cycle));

  function paint(canvas: HTMLCanvasElement): () => void {
    const scene = [shown, hall, depth] as const;
    return afterFrame(() => paintSetting(canvas, ...scene));
  }
</script>

<div class="frame" aria-hidden="true">
  <div class="stage" data-tint={shown.tint}>
    <canvas style:width="{(100 * (WIDTH + WING)) / WIDTH}%" {@attach paint}></canvas>
    {#each shown.pieces as piece (piece)}
      <Placed place={[piece.x, piece.y, piece.size]} motion={piece.motion}>
        <Shape {piece} />
      </Placed>
    {/each}
    {#if hero}
      <Placed place={hero.place} motion="breathe">
        <HeroFigure archetype={run.archetype} posture={hero.posture} />
      </Placed>
    {/if}
    <Particles tint={shown.tint} --motes-inset="40% 38% 30%" />
  </div>
</div>

<style>
  .frame {
    position: relative;
    z-index: -1;
    height: 100%;
    container-type: size;
    pointer-events: none;
  }

  .stage {
    --unit: min(100cqw / 600, 100cqh / 500);
    position: absolute;
    top: calc(50% - var(--unit) * 460);
    left: calc(50% - var(--unit) * 800);
    width: calc(var(--unit) * 1600);
    height: calc(var(--unit) * 900);
  }

  canvas {
    position: absolute;
    height: 100%;
  }
</style>

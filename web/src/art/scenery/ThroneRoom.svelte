<!-- @component
The throne room through a camera that covers its positioned parent. Its content stands at the foot
of the throne, where one em is the width of a figure.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tint } from '../tints';
  import Backdrop from './Backdrop.svelte';

  interface Props {
    zoom?: number;
    dark?: boolean;
    /** The colour of the rays behind the throne, if there are any. */
    rays?: Tint | null;
    children: Snippet;
  }

  const { zoom = 1.5, dark = false, rays = null, children }: Props = $props();
</script>

<div class="room">
  <div class="camera" style:--zoom={zoom}>
    <Backdrop hall="throne" {zoom} />
    <div class={['shade', { dark }]}></div>
    <div class="dais">
      {#if rays}<div class="rays" data-tint={rays}></div>{/if}
      {@render children()}
    </div>
  </div>
</div>

<style>
  .room {
    position: absolute;
    inset: 0;
    overflow: clip;
    container-type: size;
  }

  .camera {
    /* One unit of the painting, which is 1600 by 900 with the throne a little above its middle. */
    --unit: max(100cqw / 1600, 100cqh / 900);
    position: absolute;
    inset: calc(50% - var(--unit) * 450) calc(50% - var(--unit) * 800);
    transform: scale(var(--zoom)) translateY(calc(var(--unit) * 120));
    transition: transform 1.6s ease-in-out;
  }

  .shade {
    position: absolute;
    inset: 0;
    background: radial-gradient(circle at 50% 34%, #0000 9%, #030208d0 42%);
    opacity: 0.25;
    transition: opacity 1.6s;
  }

  .dark {
    opacity: 1;
  }

  .dais {
    position: absolute;
    bottom: calc(50% - var(--unit) * 16);
    left: 50%;
    font-size: calc(var(--unit) * 184);
    translate: -50% 0;
  }

  .rays {
    position: absolute;
    inset: -0.9em -1em -0.6em;
    background:
      radial-gradient(closest-side, var(--tint), transparent 60%),
      repeating-conic-gradient(
        var(--tint-lit) 0 3deg,
        transparent 8deg 15deg,
        var(--tint-lit) 20deg
      );
    mask: radial-gradient(closest-side, #000a, transparent);
    animation:
      dawn 1.6s ease-out,
      wheel 70s linear infinite;
  }

  @keyframes dawn {
    from {
      opacity: 0;
    }
  }
  @keyframes wheel {
    to {
      transform: rotate(1turn);
    }
  }
</style>

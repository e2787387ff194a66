<!-- @component One die, `--die-size` wide, with its material, its element and any marks of interference. -->
<script lang="ts">
  import Icon from '../Icon.svelte';
  import { icons } from '../icons';
  import Cube from './Cube.svelte';
  import Emblem from './Emblem.svelte';
  import { cubeFaces } from './faces';
  import { ELEMENT_TINTS, type DieElement, type DieMark, type DieMaterial } from './looks';
  import MarkOverlay from './MarkOverlay.svelte';
  import { tumble } from './tumble';

  interface Props {
    value: number;
    /** Its six faces, if they are not those of a plain die. */
    faces?: number[];
    material?: DieMaterial | null;
    element?: DieElement | null;
    marks?: DieMark[];
    held?: boolean;
    /** Picked up, to be thrown or played. */
    taken?: boolean;
    role?: 'scoring' | 'spare' | null;
    /** The die tumbles whenever this changes to a number other than zero. */
    throws?: number;
  }

  const {
    value,
    faces,
    material = null,
    element = null,
    marks = [],
    held = false,
    taken = false,
    role = null,
    throws = 0,
  }: Props = $props();

  let hopper: HTMLElement;
  let canvas: HTMLCanvasElement;
  let tumbling = $state(false);
  const throwCount = $derived(throws);

  $effect(() => {
    if (throwCount === 0) return;
    const stop = tumble(
      hopper,
      canvas,
      () => cubeFaces(value, faces),
      () => (tumbling = false),
    );
    tumbling = stop !== null;
    return () => stop?.();
  });
</script>

<span
  class={['die', role, { held, taken, tumbling, stolen: marks.includes('steal') }]}
  data-die-element={element}
>
  <span class="pool"></span>
  <span class="lift">
    <span class="hopper" bind:this={hopper}>
      <span class={['cube', { material }]} data-tint={material?.tint}>
        <Cube {value} own={faces} />
        {#each marks as mark (mark)}<MarkOverlay {mark} />{/each}
      </span>
      <canvas bind:this={canvas} hidden={!tumbling} aria-hidden="true"></canvas>
    </span>
    {#if element && !tumbling}
      <span class="badge element" data-tint={ELEMENT_TINTS[element]}>
        <Icon name={icons[element]} tint={ELEMENT_TINTS[element]} />
      </span>
    {/if}
    {#if material}<span class="stud"><Emblem {material} /></span>{/if}
    <span class="marks">
      {#each marks as mark (mark)}
        <span class="badge mark"><Icon name={icons[mark]} /></span>
      {/each}
    </span>
  </span>
</span>

<style>
  .die {
    position: relative;
    display: block;
    width: var(--die-size);
    height: var(--die-size);
  }

  .lift,
  .hopper,
  .cube {
    position: absolute;
    inset: 0;
  }

  .lift {
    transform-origin: bottom;
    will-change: var(--die-changes, auto);
    transition:
      translate 0.14s ease-out,
      scale 0.14s ease-out;
  }
  .held .lift {
    translate: 0 -15%;
  }

  .spare .lift {
    scale: 0.86;
  }

  /* No delay, since this is the first feedback for a key press. */
  .taken .lift {
    translate: 0 -22%;
    transition: none;
  }

  .tumbling .cube {
    visibility: hidden;
  }

  canvas {
    position: absolute;
    inset: -30%;
    width: 160%;
    height: 160%;
  }

  .stolen .cube > :global(span),
  .stolen canvas {
    opacity: 0.28;
  }

  .pool {
    position: absolute;
    inset: 72% -22% -30%;
    background: radial-gradient(closest-side, #000 35%, transparent);
  }

  /* A gold plinth, so that the glow is not the only sign of a scoring die. */
  .scoring::after {
    position: absolute;
    inset: 104% -8% auto;
    height: 0.2rem;
    border-radius: 0.1rem;
    background: var(--gold);
    content: '';
  }

  .scoring .pool {
    inset: -32% -32% -38%;
    background: radial-gradient(closest-side, #ffcf6ec0 45%, #ff9d2e38 75%, transparent);
  }

  .badge {
    display: grid;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    border: 0.07em solid var(--tint);
    background: var(--night);
    font-size: max(0.8rem, var(--die-size) * 0.27);
    animation: stamp calc(0.25s * var(--pace, 1)) ease-out;
  }

  .element {
    position: absolute;
    top: -17%;
    left: -4%;
    border-radius: 50%;
  }

  .material {
    --die-rim: var(--tint);
  }

  .stud {
    position: absolute;
    right: -12%;
    bottom: -8%;
    font-size: max(0.8rem, var(--die-size) * 0.29);
  }

  .marks {
    position: absolute;
    top: -17%;
    right: -2%;
    display: flex;
  }

  .mark {
    border-color: var(--hex);
    border-radius: 0.2em;
    background: #35124f;
    color: #f6e9ff;
  }

  @keyframes stamp {
    from {
      transform: scale(2.2);
      opacity: 0;
    }
  }
</style>

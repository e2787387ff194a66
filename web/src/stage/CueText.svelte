<!-- @component The words of a cue, which pop up at their spot and drift away from it. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { elementAt } from './places';
  import type { Cue } from './stage.svelte';

  const { cue }: { cue: Cue & { row: number } } = $props();

  /** In steps, since each new size is a new font to shape and draw. */
  const weight = $derived(Math.round((cue.weight ?? 0) * 8) / 8);

  function place(words: HTMLElement): void {
    const spot = elementAt(cue.spot);
    if (!spot) return;
    const { left, top, width, height } = spot.getBoundingClientRect();
    const side = spot.dataset.text ?? 'over';
    const down = { over: 0, within: 0.5, under: 1 }[side] ?? 0;
    words.style.setProperty('--x', `${left + width / 2}px`);
    words.style.setProperty('--y', `${top + height * down}px`);
    words.dataset.side = side;
  }
</script>

<b
  style:color="var(--{cue.tone ?? 'text'})"
  style:--weight={weight}
  style:--row={cue.row}
  {@attach place}
>
  {#if cue.icon}<span><Icon name={cue.icon} /></span>{/if}{cue.text}
</b>

<style>
  b {
    --travel: -0.5rem;
    --clear: -1.3rem;
    --spacing: 0;
    --margin: calc(0.25rem + 12.5%);
    position: absolute;
    top: calc(var(--y) + var(--clear) + var(--row) * var(--spacing) * 1rem);
    left: var(--x);
    display: none;
    gap: 0.15em;
    align-items: center;
    font: 800 calc(1.45rem + var(--weight) * 4.4rem) / 1 var(--text-face);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
    paint-order: stroke;
    -webkit-text-stroke: 0.2em var(--night);
    /* Centred on the spot, unless part of it would leave the window as it pops. */
    translate: clamp(var(--margin) - var(--x), -50%, 100vw - var(--margin) - var(--x) - 100%) -50%;
    animation: float var(--time) ease-out forwards;
    will-change: transform;
  }

  b:global([data-side]) {
    display: flex;
  }

  b:global([data-side='within']) {
    --travel: -2.2rem;
    --clear: 0rem;
    --spacing: 1.8;
  }

  b:global([data-side='under']) {
    --travel: 0.7rem;
    --clear: 1.1rem;
    --spacing: 1.3;
  }

  span {
    display: grid;
    padding: 0.12em;
    border-radius: 50%;
    background: var(--night);
    font-size: 0.85em;
  }

  @keyframes float {
    from {
      transform: scale(0.4);
    }
    10% {
      transform: scale(1.25);
    }
    22% {
      transform: scale(1);
    }
    68% {
      opacity: 1;
    }
    to {
      transform: translateY(var(--travel));
      opacity: 0;
    }
  }
</style>

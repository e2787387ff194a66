<!-- @component Positions its content in a room scene, one em wide, with an idle animation. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Motion, Place } from './setting';

  const { place, motion, children }: { place: Place; motion?: Motion; children: Snippet } =
    $props();
  const [x, y, size] = $derived(place);
</script>

<div class={motion} style:--x={x} style:--y={y} style:--size={size}>{@render children()}</div>

<style>
  div {
    position: absolute;
    bottom: calc(100% - var(--unit) * var(--y));
    left: calc(var(--unit) * var(--x) - 0.5em);
    width: 1em;
    font-size: calc(var(--unit) * var(--size));
  }

  .float {
    animation: float 4.4s ease-in-out infinite;
  }
  .sway {
    transform-origin: 50% 0;
    animation: sway 3.8s ease-in-out infinite;
  }
  .turn {
    animation: turn 50s linear infinite;
  }
  .breathe {
    transform-origin: 50% 100%;
    animation: breathe 4s ease-in-out infinite;
  }

  @keyframes float {
    50% {
      transform: translateY(-5%) rotate(1.5deg);
    }
  }
  @keyframes sway {
    0%,
    100% {
      transform: rotate(-4deg);
    }
    50% {
      transform: rotate(4deg);
    }
  }
  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
  @keyframes breathe {
    50% {
      transform: scale(0.99, 1.02);
    }
  }
</style>

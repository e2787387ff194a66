<!-- @component A creature on the stage. It is `--figure-size` wide, or else sized by its stature. -->
<script lang="ts" module>
  export type Stature = 'common' | 'elite' | 'boss';
  export type Pose = 'idle' | 'windup' | 'strike' | 'flinch' | 'dead';
</script>

<script lang="ts">
  import { icons } from './icons';
  import Sculpture from './Sculpture.svelte';
  import type { Tint } from './tints';

  interface Props {
    icon: string;
    tint: Tint;
    stature?: Stature;
    pose?: Pose;
    /** The hero gone cold: drained of colour, crowned, and trailed by afterimages. */
    cursed?: boolean;
  }

  const { icon, tint, stature = 'common', pose = 'idle', cursed = false }: Props = $props();
  const shownTint = $derived(cursed ? 'cursed' : tint);
  // A pack must not breathe in unison.
  const breathOffset = `${-Math.random() * 4}s`;
</script>

<div class="figure {stature} {pose}" data-tint={shownTint} style:--offset={breathOffset}>
  <div class="shadow"></div>
  <div class="aura"></div>
  {#if stature !== 'common'}<div class="halo"></div>{/if}
  <div class="actor">
    {#if cursed}
      <div class="afterimage"><Sculpture {icon} tint="spirit" /></div>
    {/if}
    <div class="body">
      <Sculpture {icon} tint={shownTint} />
      {#if cursed}<div class="crown"><Sculpture icon={icons.crown} tint="bone" /></div>{/if}
    </div>
  </div>
</div>

<style>
  .figure {
    position: relative;
    flex: none;
    width: var(--figure-size, calc(10rem * var(--stature, 1)));
    aspect-ratio: 1;
    pointer-events: none;
  }

  .elite {
    --stature: 1.2;
  }
  .boss {
    --stature: 1.4;
  }

  .figure div {
    position: absolute;
    inset: 0;
  }

  .figure .shadow {
    inset: 88% 4% -8%;
    background: radial-gradient(closest-side, #000e, transparent);
  }

  .figure .aura {
    inset: -18%;
    background: radial-gradient(closest-side, #000c 35%, transparent);
  }

  .figure .halo {
    inset: -14%;
  }

  /* Masked inside the layer that turns, so that the mask is not applied again each frame. */
  .halo::before {
    position: absolute;
    inset: 0;
    content: '';
    border-radius: 50%;
    background: repeating-conic-gradient(
      var(--tint-glow) 0 3deg,
      transparent 8deg 15deg,
      var(--tint-glow) 20deg
    );
    mask: radial-gradient(closest-side, transparent 40%, #0008 62%, transparent);
    opacity: 0.55;
  }

  .boss .halo {
    animation: turn 60s linear infinite;
  }

  .actor {
    transform-origin: 50% 90%;
    transition: transform calc(0.3s * var(--pace, 1));
    will-change: transform;
  }

  .body {
    transform-origin: 50% 95%;
    animation: breathe 3.6s var(--offset) ease-in-out infinite;
    will-change: transform;
  }

  .figure .crown {
    inset: -19% 27% 73%;
    rotate: -7deg;
  }

  .afterimage {
    opacity: 0.22;
    animation: haunt 5s ease-in-out infinite;
  }

  .windup .actor {
    transform: translateY(2%) rotate(5deg) scale(1.05, 0.96);
  }
  .windup .body {
    animation-duration: 1.1s;
  }
  .strike .actor {
    animation: strike calc(0.5s * var(--pace, 1)) ease-in-out;
  }
  .flinch .actor {
    animation: flinch calc(0.4s * var(--pace, 1)) ease-out;
  }

  .dead {
    opacity: 0;
    transition: opacity calc(0.45s * var(--pace, 1)) calc(0.15s * var(--pace, 1));
  }

  .dead .actor {
    transform: translateY(10%) rotate(-14deg) scale(1.15, 0.4);
    transition-duration: calc(0.6s * var(--pace, 1));
  }

  @keyframes breathe {
    50% {
      transform: translateY(-2.5%) scale(0.985, 1.025);
    }
  }
  @keyframes haunt {
    0%,
    100% {
      transform: translateX(-9%) scale(1.06);
    }
    50% {
      transform: translateX(9%) scale(1.06);
    }
  }
  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
  @keyframes strike {
    35% {
      transform: translate(6%, -10%) rotate(9deg) scale(0.95);
    }
    60% {
      transform: translate(calc(-26% * var(--facing, 1)), 14%) rotate(-12deg) scale(1.3);
    }
  }
  @keyframes flinch {
    15% {
      transform: translateX(9%) rotate(8deg) scale(0.9);
      opacity: 0.55;
    }
    45% {
      transform: translateX(-5%) rotate(-4deg);
    }
    70% {
      transform: translateX(2%);
    }
  }
</style>

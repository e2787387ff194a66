<!-- @component A creature on the stage. It is `--figure-size` wide, or else sized by its stature. -->
<script lang="ts" module>
  export type Stature = 'common' | 'elite' | 'boss';
  export type Pose = 'idle' | 'windup' | 'dead';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import './gaits.css';
  import BevelledIcon from './BevelledIcon.svelte';
  import type { Gait } from './gaits';
  import { icons } from './icons';
  import type { Tint } from './tints';

  interface Props {
    icon: string;
    tint: Tint;
    stature?: Stature;
    pose?: Pose;
    gait?: Gait;
    /** Draws it as The Curse: grey, crowned, and with an afterimage. */
    cursed?: boolean;
    /** What is drawn in place of the icon. */
    children?: Snippet;
  }

  const {
    icon,
    tint,
    stature = 'common',
    pose = 'idle',
    gait,
    cursed = false,
    children,
  }: Props = $props();
  const shownTint = $derived(cursed ? 'cursed' : tint);
  // Offsets the idle animation, so that a group of enemies does not move in unison.
  const breathOffset = `${-Math.random() * 4}s`;
</script>

{#snippet likeness()}
  {#if children}
    {@render children()}
  {:else}
    <BevelledIcon {icon} tint={shownTint} />
    {#if cursed}<div class="crown"><BevelledIcon icon={icons.crown} tint="bone" /></div>{/if}
  {/if}
{/snippet}

<div
  class="figure {stature} {pose}"
  data-tint={shownTint}
  data-gait={gait}
  style:--offset={breathOffset}
>
  <div class="shadow"></div>
  <div class="aura"></div>
  {#if stature !== 'common'}<div class="halo"></div>{/if}
  <div class="actor">
    {#if cursed}<div class="afterimage" aria-hidden="true">{@render likeness()}</div>{/if}
    <div class="body">{@render likeness()}</div>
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
    animation: var(--idle, breathe) var(--tempo, 3.6s) var(--offset) ease-in-out infinite;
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
    transform: var(--windup, translateY(2%) rotate(5deg) scale(1.05, 0.96));
  }
  .windup .body {
    animation-duration: calc(var(--tempo, 3.6s) * 0.4);
  }

  .dead {
    --falling: calc(0.55s * var(--pace, 1));
    opacity: 0;
    transition: opacity calc(var(--falling) * 0.6) calc(var(--falling) * 0.4);
  }

  .boss.dead {
    --falling: calc(1.3s * var(--pace, 1));
  }

  .dead .actor {
    transform: var(--death, translateY(10%) rotate(-14deg) scale(1.15, 0.4));
    transition: transform var(--falling) cubic-bezier(0.6, -0.15, 0.8, 0.7);
  }

  .dead :is(.body, .afterimage, .halo) {
    animation-play-state: paused;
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
</style>

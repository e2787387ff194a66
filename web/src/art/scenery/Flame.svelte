<!-- @component An animated flame that fills its parent and stands on its lower edge. -->
<script lang="ts">
  import type { Tint } from '../tints';

  const { tint }: { tint: Tint } = $props();
  const TONGUES = ['outer', 'middle', 'heart'];
</script>

<div class="flame" data-tint={tint}>
  <div class="light"></div>
  {#each TONGUES as tongue (tongue)}
    <div class="tongue {tongue}" style:animation-delay="{-Math.random()}s">
      <svg viewBox="0 0 60 100" preserveAspectRatio="none" aria-hidden="true">
        <path
          d="M30 100C6 100-2 76 6 56c2 6 5 9 8 10C10 42 30 28 28 0c16 16 22 34 18 52 4-2 6-6 7-11 12 24 10 59-23 59Z"
        />
      </svg>
    </div>
  {/each}
</div>

<style>
  .flame {
    position: relative;
    width: 100%;
    height: 100%;
  }

  .light {
    position: absolute;
    inset: -25% -85% -55%;
    background: radial-gradient(closest-side, var(--tint), transparent);
    opacity: 0.4;
  }

  .tongue {
    position: absolute;
    transform-origin: 50% 100%;
    animation: flicker 0.9s ease-in-out infinite;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .outer {
    inset: 0;
    fill: color-mix(in srgb, var(--tint) 75%, var(--tint-shade));
  }
  .middle {
    inset: 24% 14% 0;
    fill: color-mix(in srgb, var(--tint) 45%, var(--tint-glow));
    animation-duration: 0.7s;
    animation-direction: reverse;
  }
  .heart {
    inset: 55% 29% 0;
    fill: var(--tint-lit);
    animation-duration: 0.5s;
  }

  @keyframes flicker {
    30% {
      transform: scale(0.93, 1.1) skewX(4deg);
    }
    65% {
      transform: scale(1.04, 0.93) skewX(-4deg);
    }
  }
</style>

<!-- @component The Curse's figure, dissolving from the top down. -->
<script lang="ts">
  import HeroFigure from '../art/HeroFigure.svelte';
  import type { Portrait } from '../generated/protocol';
  import { t } from '../text/messages';

  const { archetype }: { archetype: Portrait } = $props();

  const SLICES = 12;
  const ASHES = Array.from({ length: 40 }, () => ({
    left: 15 + Math.random() * 70,
    top: Math.random() * 100,
    drift: Math.random() - 0.3,
  }));
</script>

<div
  class="dissolving"
  role="img"
  aria-label={t('cutscene-dissolving', { name: archetype.name })}
  data-tint="cursed"
>
  {#each { length: SLICES }, slice (slice)}
    <div class="slice" aria-hidden="true" style:--slice={slice} style:--slices={SLICES}>
      <HeroFigure {archetype} posture="standing" look="cursed" carved={false} />
    </div>
  {/each}
  {#each ASHES as { left, top, drift }, index (index)}
    <i style:left="{left}%" style:top="{top}%" style:--drift={drift} style:--depth={top / 100}></i>
  {/each}
</div>

<style>
  .dissolving {
    position: relative;
    width: 1em;
    height: 1.5em;
  }

  .slice {
    --depth: calc(var(--slice) / var(--slices));
    position: absolute;
    inset: 0;
    clip-path: inset(
      calc(var(--depth) * 100%) 0 calc((1 - var(--depth) - 1.05 / var(--slices)) * 100%)
    );
    animation: scatter 1.5s calc(0.9s + var(--depth) * 1.8s) ease-in forwards;
  }

  .slice:nth-child(odd) {
    --drift: -0.25;
  }

  i {
    position: absolute;
    width: 0.05em;
    height: 0.05em;
    background: radial-gradient(closest-side, #fff 15%, var(--tint-glow) 45%, transparent);
    opacity: 0;
    animation: blow 2.4s calc(0.9s + var(--depth) * 1.8s) ease-out infinite;
  }

  @keyframes scatter {
    to {
      transform: translate(calc(var(--drift, 0.3) * 1em), -0.25em) scaleX(1.4);
      opacity: 0;
    }
  }
  @keyframes blow {
    15% {
      opacity: 1;
    }
    to {
      transform: translate(calc(var(--drift) * 1em), -0.8em);
    }
  }
</style>

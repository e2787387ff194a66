<!-- @component Sparks, spores or ash that drift through the positioned parent. -->
<script lang="ts">
  import type { Tint } from '../tints';

  interface Props {
    tint: Tint;
    count?: number;
    falling?: boolean;
  }

  const { tint, count = 8, falling = false }: Props = $props();

  const motes = $derived(
    Array.from({ length: count }, (_, index) => ({
      left: (100 * (index + Math.random())) / count,
      top: 50 * Math.random() + (falling ? 0 : 50),
      seconds: 4 + Math.round(Math.random() * 50) / 10,
      heading: (falling ? 180 : 0) + Math.random() * 30 - 15,
    })),
  );
</script>

<div data-tint={tint} aria-hidden="true">
  {#each motes as { left, top, seconds, heading }, index (index)}
    <i
      style:left="{left}%"
      style:top="{top}%"
      style:rotate="{heading}deg"
      style:animation-duration="{seconds}s"
      style:animation-delay="{-index * 1.7}s"
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: var(--motes-inset, 0);
    pointer-events: none;
  }

  i {
    position: absolute;
    width: 0.55rem;
    height: 0.55rem;
    background: radial-gradient(closest-side, var(--tint-lit) 20%, var(--tint) 45%, transparent);
    opacity: 0;
    animation: drift linear infinite;
  }

  /* A variable here would be looked up again on every frame, so each mote is turned instead. */
  @keyframes drift {
    25% {
      opacity: 0.9;
    }
    to {
      transform: translateY(-2000%) scale(0.4);
    }
  }
</style>

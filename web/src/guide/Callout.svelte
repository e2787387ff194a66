<!-- @component A note that outlines its target, placed where it covers the fewest controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import { t } from '../text/messages';
  import { boxesOf, obstaclesIn, reserveForGuide } from '../ui/obstacles.svelte';
  import { grown, placeFor, pointFacing, union } from '../ui/placement';
  import RulesText from '../ui/RulesText.svelte';
  import type { Box } from '../util/geometry';
  import type { Advice } from './advice';

  interface Props {
    advice: Advice;
    kind: 'lesson' | 'tip';
    /** Its buttons. */
    children: Snippet;
  }

  const { advice, kind, children }: Props = $props();

  const RING_GAP = 5;
  /** Of the window's height. A longer line would cross too much. */
  const LONGEST_TETHER = 0.15;
  /** Elements near the target may animate in later, so it is measured again after this long. */
  const SETTLED_MS = 700;

  let place: Box | null = $state.raw(null);
  let ring: Box | null = $state.raw(null);

  $effect(() => {
    if (place) return reserveForGuide(place);
  });

  /** Resolves when the entry animations of the target and its ancestors end. */
  function arrivalOf(selector: string | undefined): Promise<unknown> {
    const target = selector ? document.querySelector(selector) : null;
    const entrances = document
      .getAnimations()
      .filter(
        ({ effect }) =>
          effect instanceof KeyframeEffect &&
          effect.target?.contains(target) &&
          effect.getTiming().iterations !== Infinity,
      );
    return Promise.allSettled(entrances.map(({ finished }) => finished));
  }

  function follow(note: HTMLElement): () => void {
    const { target } = advice;
    function measure(): void {
      const around = union(target ? boxesOf(target) : []);
      const window = { width: innerWidth, height: innerHeight };
      ring = around && grown(around, RING_GAP);
      const obstacles = obstaclesIn(document.querySelector('.screen'));
      place = placeFor(note.getBoundingClientRect(), window, around, obstacles);
    }
    const resizes = new ResizeObserver(measure);
    let settling: ReturnType<typeof setTimeout> | undefined;
    void arrivalOf(target).then(() => {
      if (!note.isConnected) return;
      for (const element of [note, document.body]) resizes.observe(element);
      settling = setTimeout(measure, SETTLED_MS);
    });
    return () => {
      resizes.disconnect();
      clearTimeout(settling);
    };
  }
</script>

{#if place && ring}
  {const from = $derived(pointFacing(place, ring))}
  {const to = $derived(pointFacing(ring, place))}
  <svg aria-hidden="true">
    <rect
      x={ring.left}
      y={ring.top}
      width={ring.right - ring.left}
      height={ring.bottom - ring.top}
      rx="9"
      data-guide-ring
    />
    {#if Math.hypot(to.x - from.x, to.y - from.y) < innerHeight * LONGEST_TETHER}
      <path d="M{from.x},{from.y} L{to.x},{to.y}" />
      <circle cx={to.x} cy={to.y} r="4" />
    {/if}
  </svg>
{/if}
<section
  aria-label={t('guide-label', { kind, title: advice.title })}
  class={{ placed: place }}
  style:translate="{Math.round(place?.left ?? 0)}px {Math.round(place?.top ?? 0)}px"
  {@attach follow}
>
  <header>
    <b><Icon name={icons.hint} /> {advice.title}</b>
    {@render children()}
  </header>
  <p><RulesText text={advice.text} /></p>
</section>

<style>
  svg,
  section {
    --guide: #7ff0d8;
    position: fixed;
    top: 0;
    left: 0;
    z-index: 10;
  }

  svg {
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--guide);
    stroke-width: 0.15rem;
    pointer-events: none;
  }
  rect {
    stroke-width: 0.22rem;
  }
  path {
    stroke-dasharray: 0.2rem 0.3rem;
  }
  circle {
    fill: var(--guide);
  }

  section {
    width: min(21.5em, 100vw - 12px);
    padding: 0.35rem 0.5rem 0.6rem 0.8rem;
    border: 1px solid var(--guide);
    border-radius: 0.45rem;
    background: #0c1c1f;
    box-shadow: 0 0.4rem 1.4rem #000;
    line-height: 1.2;
    visibility: hidden;
  }

  .placed {
    visibility: visible;
    animation: appear 0.25s ease-out;
  }
  header {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    margin-bottom: 0.15rem;
  }
  b {
    flex: 1;
    color: var(--guide);
    font-size: 1.08em;
  }

  @media (orientation: portrait) {
    section {
      /* It leaves room for Menu and Hint at the right edge. */
      width: calc(100vw - 4.4rem);
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>

<!-- @component Marks a spot of the screen, and draws the cues that are aimed at it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { animate } from '../art/motion';
  import { useSession } from '../session/session.svelte';

  interface Props {
    name: string;
    /** `over` jolts the content and floats text above it; `under` below it; `within` from its middle. */
    text?: 'over' | 'under' | 'within';
    children?: Snippet;
  }

  const { name, text = 'over', children }: Props = $props();
  const { stage, preferences } = useSession();

  const cues = $derived(stage.cues.filter((cue) => cue.spot === name));
  const newest = $derived(cues.at(-1));

  function jolt(content: HTMLElement): void {
    if (!newest || text === 'within') return;
    const swell = { transform: 'scale(1.28) rotate(-5deg)', offset: 0.3 };
    animate(content, [swell], { duration: 280 * preferences.pace, easing: 'ease-out' });
  }
</script>

<span class="spot {text}">
  <span class="content" {@attach jolt}>{@render children?.()}</span>
  {#each cues as cue (cue)}
    {#if cue.burst}
      <span class="burst" aria-hidden="true">
        <Icon name={cue.burst.icon} tint={cue.burst.tint} />
      </span>
    {/if}
    {#if cue.text}
      <b
        aria-hidden="true"
        style:color="var(--{cue.tone ?? 'text'})"
        style:--weight={cue.weight ?? 0}
        style:--row={cue.row}
      >
        {cue.text}
      </b>
    {/if}
  {/each}
</span>

<style>
  .spot {
    --time: calc(1.1s * max(var(--pace, 1), 0.5));
    --travel: -1.4rem;
    --from: -1rem;
    position: relative;
    display: block;
  }

  .content {
    display: grid;
  }

  .within {
    --travel: -2.6rem;
    --from: 45%;
  }
  .under {
    --travel: 0.9rem;
  }

  b,
  .burst {
    position: absolute;
    left: 50%;
    z-index: 5;
    translate: -50% -50%;
    pointer-events: none;
  }

  b {
    top: calc(var(--from) - var(--row) * var(--travel) * 0.7);
    font: 800 calc(1.5rem + var(--weight) * 3.2rem) / 1 var(--text-face);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
    paint-order: stroke;
    -webkit-text-stroke: 0.2em var(--night);
    animation: float var(--time) ease-out forwards;
  }

  /* Relics stand close together, so their texts are narrow. */
  .under b {
    top: calc(100% + 1.4rem + var(--row) * 2.1rem);
    width: min-content;
    font-size: 1.2rem;
    line-height: 0.85;
    text-align: center;
    white-space: normal;
  }

  .burst {
    top: 50%;
    display: grid;
    font-size: 3.5rem;
    animation: burst calc(var(--time) * 0.5) ease-out forwards;
  }

  .within .burst {
    font-size: 8rem;
  }

  @keyframes float {
    from {
      transform: scale(0.4);
    }
    12% {
      transform: scale(1.25);
    }
    24% {
      transform: scale(1);
    }
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(var(--travel));
      opacity: 0;
    }
  }

  @keyframes burst {
    from {
      transform: scale(0.3) rotate(-20deg);
    }
    35% {
      transform: scale(1.1);
      opacity: 1;
    }
    to {
      transform: scale(1.5) rotate(6deg);
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .burst {
      display: none;
    }
  }
</style>

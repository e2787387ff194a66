<!-- @component A whole act, filling its parent: left to right on a wide screen, upwards on a tall one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import BevelledIcon from '../../art/BevelledIcon.svelte';
  import { animate, paceAt } from '../../art/motion';
  import { hallOfAct } from '../../art/scenery/halls';
  import type { RunView } from '../../generated/protocol';
  import { t } from '../../text/messages';
  import { layOut, road, touchSizes } from './layout';
  import MapNode, { type Standing } from './MapNode.svelte';
  import { paintParchment } from './parchment';
  import { onwardFrom, waysOn } from './rooms';

  /** Without `onenter` the map can only be looked at. */
  const { run, onenter }: { run: RunView; onenter?: (node: number) => void } = $props();
  const portrait = new MediaQuery('orientation: portrait');

  const HOP_MS = 550;

  let considered: number | null = $state(null);
  let width = $state(0);
  let height = $state(0);

  const map = $derived(run.map);
  const hall = $derived(hallOfAct(run.act));
  const aspect = $derived(Math.round((20 * width) / height) / 20);
  const points = $derived(layOut(map, portrait.current));
  const touches = $derived(touchSizes(points, map.open, width, height));
  const here = $derived(points[map.path.at(-1) ?? -1]);
  const ahead = $derived(onwardFrom(map, map.open));
  const lit = $derived(
    onwardFrom(map, considered !== null && ahead.has(considered) ? [considered] : []),
  );

  function standingOf(node: number): Standing {
    if (map.path.at(-1) === node) return 'here';
    if (map.path.includes(node)) return 'visited';
    if (map.open.includes(node)) return 'open';
    return ahead.has(node) ? 'ahead' : 'missed';
  }

  function roadOf(from: number, to: number): string {
    if (map.path.includes(from) && map.path.includes(to)) return 'walked';
    if (lit.has(from) || map.path.at(-1) === from) return 'lit';
    return ahead.has(from) ? 'ahead' : 'missed';
  }

  /** Animates the hero's token from the previous room to the current one. */
  function hop(token: HTMLElement): void {
    const from = points[map.path.at(-2) ?? -1];
    if (!from || !here || !onenter) return;
    const [x, y] = [from.x - here.x, from.y - here.y];
    const path = [`${x}cqw, ${y}cqh`, `${x / 2}cqw, calc(${y / 2}cqh - 0.6em)`, '0, 0'];
    const keyframes = path.map((offset) => ({ transform: `translate(${offset})` }));
    animate(token, keyframes, { duration: HOP_MS * paceAt(token), easing: 'ease-in-out' });
  }
</script>

<div class="sheet">
  {#if aspect > 0 && Number.isFinite(aspect)}
    <canvas
      aria-hidden="true"
      {@attach (canvas) =>
        paintParchment(
          canvas,
          aspect,
          hall,
          untrack(() => points),
        )}
    ></canvas>
  {/if}
  <div
    class="map"
    role="group"
    aria-label={t('map-of-act', { act: run.act_name })}
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    <svg aria-hidden="true">
      {#each map.nodes as { exits }, from (from)}
        {#each exits as to (to)}
          {#if points[from] && points[to]}
            <path class={roadOf(from, to)} d={road(points[from], points[to], width, height)} />
          {/if}
        {/each}
      {/each}
    </svg>
    {#each map.nodes as node, index (index)}
      {const choice = $derived(onenter ? map.open.indexOf(index) : -1)}
      <div
        class={['place', { raised: choice >= 0 }]}
        style:left="{points[index]?.x}%"
        style:top="{points[index]?.y}%"
        style:--touch="{touches[index]}px"
      >
        <MapNode
          {node}
          standing={standingOf(index)}
          onward={waysOn(map, node)}
          key={choice < 0 ? undefined : String(choice + 1)}
          onenter={choice < 0 ? undefined : () => onenter?.(index)}
          onconsider={(is) => (considered = is ? index : null)}
        />
      </div>
    {/each}
    {#if here}
      <div
        class="place token"
        data-tint={run.archetype.tint}
        style:left="{here.x}%"
        style:top="{here.y}%"
        {@attach (token) => untrack(() => hop(token))}
      >
        <BevelledIcon icon={run.archetype.icon} tint={run.archetype.tint} />
      </div>
    {/if}
  </div>
</div>

<style>
  .sheet {
    --ink: #2e1c0e;
    --red-ink: #961a1c;
    --paper: #e6d5ab;
    --focus: #10307a;
    position: relative;
    height: 100%;
    padding: 1.1rem 1.2rem;
  }
  .map {
    position: relative;
    height: 100%;
    container-type: size;
  }
  canvas,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke: var(--ink);
    stroke-dasharray: 0.2rem 0.4rem;
    stroke-linecap: round;
    stroke-width: 0.13rem;
  }
  .missed {
    opacity: 0.3;
  }
  .lit {
    stroke: var(--red-ink);
    stroke-dasharray: 0.45rem 0.4rem;
    stroke-width: 0.22rem;
  }
  .walked {
    stroke: var(--red-ink);
    stroke-dasharray: none;
    stroke-width: 0.3rem;
  }

  .place {
    position: absolute;
    font-size: min(4.2cqw, 12cqh);
    translate: -50% -50%;
  }
  .raised {
    z-index: 1;
  }
  .token {
    width: 1.15em;
    height: 1.15em;
    padding: 0.08em;
    border: 0.06em solid var(--gold);
    border-radius: 50%;
    background: radial-gradient(var(--tint-shade), var(--night));
    box-shadow: 0 0.1em 0.15em #000b;
    pointer-events: none;
  }

  @media (orientation: portrait) {
    .sheet {
      padding: 0.5rem 0.4rem;
    }
    .place {
      font-size: 4.9cqh;
    }
  }
</style>

<!-- @component A whole act, filling its parent: left to right on a wide screen, upwards on a tall one. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { RunView } from '../../generated/protocol';
  import MapNode, { type Standing } from './MapNode.svelte';
  import { onwardFrom } from './rooms';

  /** Without `onenter` the map can only be looked at. */
  const { run, onenter }: { run: RunView; onenter?: (node: number) => void } = $props();
  const portrait = new MediaQuery('orientation: portrait');

  let considered: number | null = $state(null);

  const map = $derived(run.map);
  const ahead = $derived(onwardFrom(map, map.open));
  const lit = $derived(
    onwardFrom(map, considered !== null && ahead.has(considered) ? [considered] : []),
  );

  /** Where each node lies, in percent. A boss's floor is given more room than the others. */
  const points = $derived.by(() => {
    const bossFloors = map.nodes.filter(({ boss }) => boss).map(({ floor }) => floor);
    const room = (floor: number): number =>
      bossFloors.reduce((sum, boss) => sum + 0.4 * (1 + Math.sign(floor - boss)), floor);
    const length = room(map.floors) + 0.6;
    return map.nodes.map(({ floor, lane, boss }, index) => {
      const wander = boss ? 0 : Math.sin(index * 12.9 + floor);
      const along = (100 * (room(floor) - 0.35 + wander * 0.07)) / length;
      const across = boss ? 50 : (100 * (lane + 0.5 + wander * 0.13)) / map.lanes;
      return portrait.current ? { x: across, y: 100 - along } : { x: along, y: across };
    });
  });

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
</script>

<div class="map" role="group" aria-label="Map of {run.act_name}">
  <svg aria-hidden="true">
    {#each map.nodes as { exits }, from (from)}
      {#each exits as to (to)}
        <line
          class={roadOf(from, to)}
          x1="{points[from]?.x}%"
          y1="{points[from]?.y}%"
          x2="{points[to]?.x}%"
          y2="{points[to]?.y}%"
        />
      {/each}
    {/each}
  </svg>
  {#each map.nodes as node, index (index)}
    {const choice = $derived(onenter ? map.open.indexOf(index) : -1)}
    <div class="place" style:left="{points[index]?.x}%" style:top="{points[index]?.y}%">
      <MapNode
        {node}
        hero={run.archetype}
        standing={standingOf(index)}
        key={choice < 0 ? undefined : String(choice + 1)}
        onenter={choice < 0 ? undefined : () => onenter?.(index)}
        onconsider={(is) => (considered = is ? index : null)}
      />
    </div>
  {/each}
</div>

<style>
  .map {
    position: relative;
    height: 100%;
    container-type: size;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  line {
    stroke: #b39c70;
    stroke-dasharray: 0.05rem 0.42rem;
    stroke-linecap: round;
    stroke-width: 0.18rem;
  }
  .missed {
    opacity: 0.32;
  }
  .lit {
    stroke: var(--gold);
    stroke-dasharray: 0.4rem 0.35rem;
  }
  .walked {
    stroke: var(--gold-deep);
    stroke-dasharray: none;
    stroke-width: 0.26rem;
  }

  .place {
    position: absolute;
    font-size: min(4.1cqw, 12cqh);
    translate: -50% -50%;
  }

  @media (orientation: portrait) {
    .place {
      font-size: 4.9cqh;
    }
  }
</style>

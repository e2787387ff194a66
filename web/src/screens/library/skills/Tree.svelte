<!-- @component The skill tree as a tree: dragged, pinched and wheeled, or walked with the arrow keys. -->
<script lang="ts">
  import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
  import { on } from 'svelte/events';
  import type { SkillNode as Skill } from '../../../generated/protocol';
  import { device } from '../../../input/device.svelte';
  import { shortcut } from '../../../input/shortcut';
  import { t } from '../../../text/messages';
  import Button from '../../../ui/Button.svelte';
  import { hasVisibleFocus } from '../../../ui/tooltip.svelte';
  import { ARROWS, branchesOf, boundsOf, neighbour } from './layout';
  import SkillNode from './SkillNode.svelte';

  interface Props {
    nodes: Skill[];
    selected: Skill;
    onselect: (node: Skill) => void;
    /** Learns or forgets the selected node. */
    ontoggle: () => void;
  }

  const { nodes, selected, onselect, ontoggle }: Props = $props();

  /** On a screen this narrow the whole tree is too small for a finger, so it opens closer. */
  const NARROW_PX = 700;
  const CLOSE_ZOOM = 2.6;
  const ROOTS = [-1.9, -0.8, 0.15, 0.9, 2];

  const { left, top, width, height } = $derived(boundsOf(nodes));
  let viewport: HTMLElement;
  let camera: PanzoomObject | undefined;

  function mountCamera(tree: HTMLElement): () => void {
    const isNarrow = tree.offsetWidth < NARROW_PX && matchMedia('(orientation: portrait)').matches;
    const panzoom = Panzoom(tree, {
      canvas: true,
      minScale: 1,
      maxScale: 5,
      cursor: 'grab',
      startScale: isNarrow ? CLOSE_ZOOM : 1,
      startY: isNarrow ? -tree.offsetHeight / 6 : 0,
    });
    const stopWheel = on(tree.parentElement ?? tree, 'wheel', panzoom.zoomWithWheel);
    camera = panzoom;
    return () => {
      stopWheel();
      panzoom.destroy();
    };
  }

  function showAll(): void {
    camera?.reset({ startScale: 1, startX: 0, startY: 0 });
  }

  /** Brings a node that the keyboard has reached to the middle, if it is near or past an edge. */
  function keepInSight(button: HTMLElement): void {
    if (!camera || !hasVisibleFocus(button)) return;
    const [frame, box] = [viewport.getBoundingClientRect(), button.getBoundingClientRect()];
    const isInside =
      box.left > frame.left &&
      box.right < frame.right &&
      box.top > frame.top &&
      box.bottom < frame.bottom;
    if (isInside) return;
    const dx = frame.left + frame.width / 2 - (box.left + box.width / 2);
    const dy = frame.top + frame.height / 2 - (box.top + box.height / 2);
    camera.pan(dx / camera.getScale(), dy / camera.getScale(), { relative: true, animate: true });
  }

  /** A double click learns a skill. A double tap only selects it. */
  function learnByMouse({ learned }: Skill): void {
    if (!learned && !device.isFinger) ontoggle();
  }

  function walk(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (direction) {
      const next = neighbour(nodes, selected.at, direction);
      if (next) viewport.querySelector<HTMLElement>(`[data-skill="${next.id}"]`)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) ontoggle();
    } else {
      return;
    }
    event.preventDefault();
  }
</script>

<div class="frame">
  <div class="viewport" data-overflows bind:this={viewport}>
    <div
      class="tree"
      role="group"
      aria-label={t('skills-tree')}
      style:--columns={width}
      style:--rows={height}
      {@attach mountCamera}
    >
      <svg viewBox="{left} {top} {width} {height}" aria-hidden="true">
        {#each ROOTS as x (x)}
          <path class="root" d="M-0.3,-0.3 Q-0.2,0.9 {x},1.4 Q{x * 0.3},0.7 0.3,-0.3Z" />
        {/each}
        {#each ['outline', 'bark', 'sap'] as layer (layer)}
          {#each branchesOf(nodes) as { key, path, girth, learned } (key)}
            <path class={[layer, { learned }]} d={path} style:--girth={girth} />
          {/each}
        {/each}
      </svg>
      {#each nodes as node (node.id)}
        <SkillNode
          {node}
          selected={node.id === selected.id}
          rival={selected.excludes.includes(node.id)}
          data-skill={node.id}
          onclick={(event) => event.currentTarget.focus()}
          ondblclick={() => learnByMouse(node)}
          onkeydown={walk}
          onfocus={(event) => {
            onselect(node);
            keepInSight(event.currentTarget);
          }}
          --x={node.at[0] - left}
          --y={node.at[1] - top}
        />
      {/each}
    </div>
  </div>
  <div class="zoom">
    <Button
      aria-label={t('skills-zoom-in')}
      {@attach shortcut('+')}
      onclick={() => camera?.zoomIn()}
    >
      +
    </Button>
    <Button
      aria-label={t('skills-zoom-out')}
      {@attach shortcut('-')}
      onclick={() => camera?.zoomOut()}
    >
      −
    </Button>
    <Button aria-label={t('skills-show-all')} {@attach shortcut('0')} onclick={showAll}>
      {t('skills-all')}
    </Button>
  </div>
</div>

<style>
  .frame {
    position: relative;
    display: grid;
    /* Clipping here keeps the browser from scrolling the viewport to a focused node. */
    overflow: clip;
  }

  .viewport {
    display: grid;
    place-items: center;
    overflow: visible !important;
    background: radial-gradient(ellipse at 50% 45%, #0b090ec0 30%, #0b090e40);
    container-type: size;
  }

  .tree {
    position: relative;
    width: calc(var(--columns) * 1em);
    height: calc(var(--rows) * 1em);
    font-size: min(100cqw / var(--columns), 100cqh / var(--rows));
  }

  svg {
    display: block;
    fill: none;
    stroke-linecap: round;
  }

  .root {
    fill: #4d3b2d;
    stroke: var(--night);
    stroke-width: 0.03;
  }

  .outline {
    stroke: var(--night);
    stroke-width: calc(var(--girth) * 1px + 0.07px);
  }

  .bark {
    stroke: #4d3b2d;
    stroke-width: calc(var(--girth) * 1px);
  }

  .sap {
    stroke: #75604a;
    stroke-width: calc(var(--girth) * 0.3px);
  }

  .bark.learned {
    stroke: #94611f;
  }
  .sap.learned {
    stroke: #ffe9a8;
  }

  .zoom {
    --button-padding: 1rem;
    position: absolute;
    top: 0.6rem;
    left: 0.6rem;
    display: flex;
    gap: 0.4rem;
  }
</style>

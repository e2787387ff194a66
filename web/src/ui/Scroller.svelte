<!-- @component A column, or on a phone a row, that shows an arrow at each end beyond which it has more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** How many it holds. */
    items: number;
    children: Snippet;
  }

  const { label, items, children }: Props = $props();

  /** Scroll positions are fractional, and sizes are not. */
  const SLACK = 2;

  let hasEarlier = $state(false);
  let hasLater = $state(false);

  function measure(list: Element): void {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = list;
    const passed = scrollTop + scrollLeft;
    hasEarlier = passed > SLACK;
    hasLater = scrollHeight - clientHeight + scrollWidth - clientWidth - passed > SLACK;
  }

  /** A new observer reports at once, after layout, so this also follows the number of items. */
  function watch(list: Element): (() => void) | undefined {
    if (items === 0) return;
    const observer = new ResizeObserver(() => measure(list));
    observer.observe(list);
    return () => observer.disconnect();
  }
</script>

<div class="scroller">
  <div
    class="list"
    role="group"
    aria-label={label}
    onscroll={({ currentTarget }) => measure(currentTarget)}
    {@attach watch}
  >
    {@render children()}
  </div>
  {#if hasEarlier}<i class="earlier"></i>{/if}
  {#if hasLater}<i class="later"></i>{/if}
</div>

<style>
  .scroller {
    position: relative;
  }

  .list {
    display: grid;
    grid-auto-rows: minmax(calc(1.55rem * var(--text-scale)), 2.5rem);
    gap: 0.12rem;
    align-content: start;
    height: 100%;
    overflow: auto;
  }

  i {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-items: end center;
    height: 1.3rem;
    background: linear-gradient(transparent, #0b060a);
    pointer-events: none;
  }

  i::before {
    width: 1.1rem;
    height: 0.6rem;
    background: var(--gold);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    content: '';
  }

  .earlier {
    inset: 0 0 auto;
    rotate: 180deg;
  }

  @media (orientation: portrait) {
    .list {
      grid-template-rows: 100%;
      grid-auto-columns: minmax(max-content, 1fr);
      grid-auto-flow: column;
      scrollbar-width: none;
    }

    i {
      inset: 0 -0.5rem 0 auto;
      place-items: center end;
      width: 2.2rem;
      height: auto;
      padding-right: 0.2rem;
      background: linear-gradient(90deg, transparent, #0b060a 70%);
    }

    i::before {
      width: 0.6rem;
      height: 1.1rem;
      clip-path: polygon(0 0, 100% 50%, 0 100%);
    }

    .earlier {
      inset: 0 auto 0 -0.5rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .list {
      grid-auto-rows: 2.5rem;
    }
  }
</style>

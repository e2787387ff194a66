<!-- @component Draws the toasts, above any dialog and where they cover the fewest controls. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import { layers } from '../input/layers.svelte';
  import { showOnTop } from '../util/on-top';
  import { guideNote, obstaclesIn } from './obstacles.svelte';
  import { placeFor } from './placement';
  import { toasts } from './toasts.svelte';

  /** Changes whenever another screen is shown. */
  const { screen }: { screen: string | undefined } = $props();

  function place(stack: HTMLElement): void {
    const window = { width: innerWidth, height: innerHeight };
    const scope = layers.topmostDialog() ?? document.querySelector('main');
    const obstacles = [...obstaclesIn(scope), ...guideNote.obstacles];
    const { left, top } = placeFor(stack.getBoundingClientRect(), window, null, obstacles);
    stack.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  }

  /** A new observer reports at once, after layout and before anything is drawn. */
  function raise(stack: HTMLElement): (() => void) | undefined {
    if (toasts.shown.length === 0) return;
    void [screen, layers.depth, guideNote.obstacles];
    showOnTop(stack);
    const resizes = new ResizeObserver(() => place(stack));
    for (const element of [stack, document.body]) resizes.observe(element);
    return () => resizes.disconnect();
  }
</script>

<div class="toasts" role="status" popover="manual" {@attach raise}>
  {#each toasts.shown as toast (toast)}
    {const warning = $derived(toast.tone === 'warning')}
    <p class={{ warning }}>
      <span class="icon">
        <Icon
          name={toast.icon ?? (warning ? icons.warning : icons.spark)}
          tint={warning ? 'ember' : 'gold'}
        />
      </span>
      <span>
        {#if toast.title}<b>{toast.title}</b>{/if}
        {toast.text}
      </span>
    </p>
  {/each}
</div>

<style>
  .toasts {
    inset: 0 auto auto 0;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    width: max-content;
    max-width: calc(100vw - 12px);
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    pointer-events: none;
  }

  p {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    max-width: 30rem;
    padding: 0.5rem 1rem;
    border: 1px solid var(--gold-deep);
    border-radius: 0.3rem;
    background: var(--panel);
    box-shadow: 0 0.4rem 1.2rem #000;
    animation: drop 0.2s ease-out;
  }

  .warning {
    border-color: var(--harm);
  }
  .icon {
    display: grid;
    font-size: 1.6rem;
  }
  b {
    display: block;
    color: var(--gold);
  }

  @keyframes drop {
    from {
      transform: translateY(-0.8rem);
      opacity: 0;
    }
  }
</style>

<!-- @component The game's own screens with tooltips working and clicks disabled. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { View } from '../../generated/protocol';
  import { t } from '../../text/messages';
  import Ending from '../endings/Ending.svelte';
  import RunScreen from '../run/RunScreen.svelte';

  /** `chosen` selects the control that the player is about to press. */
  const { view, chosen }: { view: View; chosen?: string } = $props();

  const GATES = ['endless_prompt', 'modifier_choice', 'cycle_complete'];
  const nothing = (): void => {};

  /**
   * Svelte runs `onclick` handlers from the root of the page, so a click that stops here reaches
   * none of them. Tooltips listen on the way down, and have had it by now.
   */
  function swallowClicks(screen: HTMLElement): void {
    screen.addEventListener('click', (event) => event.stopPropagation());
  }

  function markChoice(screen: HTMLElement): (() => void) | undefined {
    void view;
    if (!chosen) return;
    let control: Element | null = null;
    let isCurrent = true;
    const selector = chosen;
    // A new screen's controls get their keys only once it is mounted.
    void tick().then(() => {
      control = isCurrent ? screen.querySelector(selector) : null;
      control?.setAttribute('data-chosen', '');
      control?.scrollIntoView({ block: 'nearest' });
    });
    return () => {
      isCurrent = false;
      control?.removeAttribute('data-chosen');
    };
  }
</script>

<div
  data-watched
  role="group"
  aria-label={t('replay-recorded-run')}
  aria-disabled="true"
  {@attach swallowClicks}
  {@attach markChoice}
>
  {#if GATES.includes(view.screen)}
    <Ending {view} onNewRun={nothing} onlibrary={nothing} />
  {:else if view.run}
    <RunScreen {view} run={view.run} onlibrary={nothing} />
  {/if}
</div>

<style>
  div {
    height: 100%;
  }

  div :global {
    kbd,
    [data-top-bar] nav {
      display: none !important;
    }

    button {
      cursor: default !important;
    }

    /* Buttons lose their gold, so that they do not look clickable. */
    button:is(.primary, .plain, .danger) {
      border: 1px dashed #8d8698 !important;
      background: #17131de6 !important;
      box-shadow: none !important;
      color: var(--text-dim) !important;
      transform: none !important;
    }

    button:is(.plain[aria-pressed='true'], .plain[data-chosen], .primary[data-chosen]) {
      color: var(--hex) !important;
      opacity: 1 !important;
    }

    [data-chosen] {
      outline: 0.22rem solid var(--hex) !important;
      outline-offset: 0.12rem;
    }

    /* A room on the map: the pale ring needs a dark ground on parchment. */
    .enterable[data-chosen] {
      box-shadow: 0 0 0 0.6rem #3d1470 !important;
    }
    .enterable:not([data-chosen]) {
      opacity: 0.4;
    }
  }
</style>

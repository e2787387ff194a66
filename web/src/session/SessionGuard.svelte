<!-- @component Lets any input finish an animation, and says so when the game cannot be reached or saved. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import { useSession } from './session.svelte';

  const { outage }: { outage: string } = $props();

  const session = useSession();
  const MODIFIER_KEYS = ['Shift', 'Control', 'Alt', 'Meta'];

  /** An input aimed at a turn that is already over only skips; any other then goes through. */
  function interrupt(event: MouseEvent | KeyboardEvent): void {
    if (!session.playback.playing) return;
    const isKey = event instanceof KeyboardEvent;
    if (isKey && (event.repeat || MODIFIER_KEYS.includes(event.key))) return;
    const isForBrowser = event.ctrlKey || event.metaKey || (isKey && /^F\d/.test(event.key));
    const isForMenu = event.target instanceof Element && !isKey && event.target.closest('nav');
    if (session.behind && !isForBrowser && !isForMenu) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    flushSync(() => session.playback.finish());
  }

  const trouble = $derived(
    session.unreachable
      ? outage
      : session.saveFailure && `${session.saveFailure} Once that is mended, make the move again.`,
  );
</script>

<svelte:window onclickcapture={interrupt} onkeydowncapture={interrupt} />
<svelte:document onvisibilitychange={() => document.hidden || session.catchUp()} />

{#if trouble}
  <p role="alert" popover="manual" {@attach (banner) => banner.showPopover()}>
    <Icon name={icons.warning} />
    {trouble}
  </p>
{/if}

<style>
  p {
    inset: 4rem 0.5rem auto;
    max-width: 44rem;
    margin: 0 auto;
    padding: 0.8rem 1.2rem;
    border: 1px solid var(--harm);
    border-radius: 0.3rem;
    box-shadow: 0 0.4rem 1.4rem #000;
    background: #5a121a;
    color: var(--text);
    font-size: calc(1.15rem * var(--text-scale));
    text-align: center;
    pointer-events: none;
  }
</style>

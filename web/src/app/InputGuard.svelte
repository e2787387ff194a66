<!-- @component Lets any input finish an animation, and drops the input that was not aimed at this screen. -->
<script lang="ts">
  import { flushSync, onMount } from 'svelte';
  import { doublePress, MOVING_KEYS, PICKING_KEYS } from '../input/double-press.svelte';
  import { layers } from '../input/layers.svelte';
  import { useSession } from '../session/session.svelte';

  const session = useSession();
  const MODIFIER_KEYS = ['Shift', 'Control', 'Alt', 'Meta'];

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** An input aimed at a turn that is already over only skips; any other then goes through. */
  function interrupt(event: MouseEvent | KeyboardEvent): void {
    const isKey = event instanceof KeyboardEvent;
    if (isKey && (event.repeat || MODIFIER_KEYS.includes(event.key))) return;
    const isForBrowser = event.ctrlKey || event.metaKey || (isKey && /^F\d/.test(event.key));
    const isForMenu = event.target instanceof Element && !isKey && event.target.closest('nav');
    if (session.behind && !isForBrowser && !isForMenu) drop(event);
    flushSync(() => session.playback.finish());
  }

  function filterInput(event: MouseEvent | KeyboardEvent): void {
    if (doublePress.shouldDrop(event)) drop(event);
    if (session.playback.playing) interrupt(event);
  }

  onMount(() =>
    session.listen(({ type }) => type === 'accepted' && doublePress.guard(MOVING_KEYS)),
  );

  // The next turn or room comes into sight only once the last one has played out.
  const isBehind = $derived(session.behind);
  $effect(() => {
    if (!isBehind) doublePress.guard(MOVING_KEYS);
  });

  $effect(() => {
    void layers.depth;
    doublePress.guard(PICKING_KEYS);
  });
</script>

<svelte:window
  onclickcapture={filterInput}
  onkeydowncapture={filterInput}
  onpointerdowncapture={(event) => doublePress.notePointer(event)}
  onpointermovecapture={(event) => doublePress.noteMove(event)}
/>

<!-- @component Follows the gamepad and the arrow keys, and sees that the focus is never lost. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { device } from '../input/device.svelte';
  import { followArrow, isFocusLost, placeFocus } from '../input/focus';
  import { followGamepads } from '../input/gamepad';
  import { layers } from '../input/layers.svelte';
  import { useSession } from '../session/session.svelte';

  /** Changes whenever another screen is shown. */
  const { screen }: { screen: string } = $props();
  const session = useSession();

  let focusedScreen: string | undefined;

  onMount(followGamepads);

  function keepFocus(): void {
    const isLeftInTopBar =
      screen !== focusedScreen && document.activeElement?.closest('[data-top-bar]');
    focusedScreen = screen;
    if (!layers.topmostDialog() && (isFocusLost() || isLeftInTopBar)) placeFocus();
  }

  $effect(() => {
    void [screen, session.view, session.reveal];
    if (session.playback.playing) return;
    // A dialog that is closing gives the focus back first, and a screen may place it itself.
    const frame = requestAnimationFrame(keepFocus);
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:window
  onkeydown={followArrow}
  onkeydowncapture={(event) => device.noteKey(event)}
  onpointerdowncapture={(event) => device.notePointer(event)}
/>

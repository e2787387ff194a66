<!-- @component Opens the audio device at the first gesture, and only then loads the sounds and music. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useSession, type Session } from '../session/session.svelte';

  /** What is heard: the game, or a replay that is being watched. */
  const { session }: { session: Session } = $props();
  const { preferences } = useSession();

  let context: AudioContext | null = $state.raw(null);

  // Some browsers start a device only from within the gesture itself.
  function open(): void {
    const isWanted = preferences.effectsVolume.current + preferences.musicVolume.current > 0;
    if (context || !isWanted || navigator.userActivation?.hasBeenActive === false) return;
    if ('AudioContext' in window) context = new AudioContext();
  }

  onDestroy(() => void context?.close());
</script>

<svelte:window onkeydowncapture={open} onclickcapture={open} onchange={open} />

{#if context}
  {#await import('./Soundtrack.svelte') then { default: Soundtrack }}
    {#key session}<Soundtrack {context} {session} />{/key}
  {:catch}
    <!-- The game is whole without sound. -->
  {/await}
{/if}

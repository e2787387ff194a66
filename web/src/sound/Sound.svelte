<!-- @component Opens the audio device at the first gesture, and only then loads the sounds and music. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useSession, type Session } from '../session/session.svelte';
  import { afterFrame } from '../util/after-frame';

  /** What is heard: the game, or a replay that is being watched. */
  const { session }: { session: Session } = $props();
  const { preferences } = useSession();

  let context: AudioContext | null = $state.raw(null);

  function open(): void {
    const isWanted = preferences.effectsVolume.current + preferences.musicVolume.current > 0;
    if (context || !isWanted || navigator.userActivation?.hasBeenActive === false) return;
    if ('AudioContext' in window) context = new AudioContext();
  }

  /**
   * Opening a device is slow, so the gesture is answered first. A browser that starts one only
   * within a gesture does so at the next, when `AudioPlayer` resumes it.
   */
  function openSoon(): void {
    if (!context) afterFrame(open);
  }

  onDestroy(() => void context?.close());
</script>

<svelte:window onkeydowncapture={openSoon} onclickcapture={openSoon} onchange={openSoon} />

{#if context}
  {#await import('./Soundtrack.svelte') then { default: Soundtrack }}
    {#key session}<Soundtrack {context} {session} />{/key}
  {:catch}
    <!-- If the sound fails to load, the game plays without it. -->
  {/await}
{/if}

<!-- @component
A replay over the whole window. It is a dialog, so that whatever opened it waits underneath as it was.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { icons } from '../../art/icons';
  import { isFocusLost } from '../../input/focus';
  import LiveRegion from '../../narration/LiveRegion.svelte';
  import { panels } from '../../reference/open-panel.svelte';
  import Panels from '../../reference/Panels.svelte';
  import type { ReplaySession } from '../../replay/replay-session.svelte';
  import { provideSession } from '../../session/session.svelte';
  import CueLayer from '../../stage/CueLayer.svelte';
  import { t } from '../../text/messages';
  import EmptyState from '../../ui/EmptyState.svelte';
  import FullScreen from '../../ui/FullScreen.svelte';
  import ToastLayer from '../../ui/ToastLayer.svelte';
  import Controls from './Controls.svelte';
  import FloorPicker from './FloorPicker.svelte';
  import { moveOf } from './moves';
  import ReadOnlyScreen from './ReadOnlyScreen.svelte';
  import Summary from './Summary.svelte';

  const props: { session: ReplaySession; onclose: () => void } = $props();
  const session = untrack(() => props.session);
  const { preferences, playback } = session;
  provideSession(session);

  /** How long a move is shown before it is made, at normal speed and at the least. */
  const DWELL_MS = { normal: 1100, least: 200 };

  let isPickingFloor = $state(false);

  const replay = $derived(session.replay);
  const view = $derived(session.view);
  const isBusy = $derived(session.waiting || playback.playing);
  const move = $derived.by(() => {
    const { frame, intent, codex } = session;
    return frame && intent ? moveOf(intent, frame.view, codex) : undefined;
  });

  $effect(() => {
    if (!playback.playing) session.intent = session.frame?.next ?? null;
  });

  $effect(() => {
    if (!session.autoplay || replay.unplayable || isBusy) return;
    if (isPickingFloor || panels.shown.length > 0) return;
    const next = session.step + 1;
    const dwell = Math.max(DWELL_MS.least, DWELL_MS.normal * preferences.pace);
    const timer = setTimeout(() => void session.seek(next), dwell);
    return () => clearTimeout(timer);
  });

  /** The focused element may have been removed with its screen. */
  function keepFocus(dialog: HTMLElement): void {
    void view;
    if (isFocusLost()) dialog.querySelector<HTMLElement>('[data-start]')?.focus();
  }

  const opener = document.activeElement;

  // Before the dialog opens, so that it is laid out only once.
  $effect.pre(() => {
    document.documentElement.toggleAttribute('data-replay', true);
    return () => {
      document.documentElement.removeAttribute('data-replay');
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  });
</script>

<FullScreen
  aria-label={t('replay-title')}
  aria-busy={isBusy}
  data-showing={view?.screen}
  data-dice-skin={view?.profile.dice_skin}
  data-board-theme={view?.profile.board_theme}
  --pace={preferences.pace}
  onclose={props.onclose}
  --rows="minmax(0, 1fr) auto"
  {@attach keepFocus}
>
  <div class="picture">
    <svelte:boundary>
      {#if replay.unplayable || view?.screen === 'run_over'}
        <Summary {replay} />
      {:else if view}
        {#key session.floorJumps}<ReadOnlyScreen {view} chosen={move?.control} />{/key}
      {/if}
      {#snippet failed()}
        <EmptyState
          icon={icons.warning}
          title={t('replay-damaged')}
          text={t('replay-damaged-text')}
        />
      {/snippet}
    </svelte:boundary>
  </div>
  <Controls
    {session}
    caption={move?.text}
    onfloors={() => (isPickingFloor = true)}
    onclose={props.onclose}
  />
  {#if isPickingFloor}<FloorPicker {session} onclose={() => (isPickingFloor = false)} />{/if}
  <Panels />
  <CueLayer stage={session.stage} />
  <LiveRegion narrator={session.narrator} />
  <ToastLayer screen={view?.screen} />
</FullScreen>

<style>
  /* The screens keep their 45, 56 or 30 rem of height, and the controls get the rest. */
  :global(html[data-replay]) {
    font-size: min(100vw / 80, 100dvh / 50.5);
  }

  .picture {
    position: relative;
    overflow: clip;
    isolation: isolate;
  }

  @media (orientation: portrait) {
    :global(html[data-replay]) {
      font-size: min(100vw / 26, (100dvh - 150px) / 56);
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    :global(html[data-replay]) {
      font-size: min(100vw / 64, 100dvh / 35.5);
    }
  }
</style>

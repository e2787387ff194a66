<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { Board, provideBoard } from './board/board.svelte';
  import Reveal from './cutscenes/Reveal.svelte';
  import Ending from './endings/Ending.svelte';
  import Guide from './guide/Guide.svelte';
  import Inputs from './input/Inputs.svelte';
  import Library from './library/Library.svelte';
  import type { LibraryPage } from './library/pages';
  import LiveRegion from './narration/LiveRegion.svelte';
  import { overview, screenName } from './narration/situation';
  import ProfileWatch from './profile/ProfileWatch.svelte';
  import Panels from './reference/Panels.svelte';
  import { provideTheatre, Theatre } from './replay/theatre.svelte';
  import Viewer from './replay/Viewer.svelte';
  import RunScreen from './screens/run/RunScreen.svelte';
  import NewRun from './screens/title/NewRun.svelte';
  import TitleScreen from './screens/title/TitleScreen.svelte';
  import { provideSession, Session } from './session/session.svelte';
  import SessionGuard from './session/SessionGuard.svelte';
  import type { Link } from './session/transport';
  import Sound from './sound/Sound.svelte';
  import CueLayer from './stage/CueLayer.svelte';
  import Button from './ui/Button.svelte';
  import Modal from './ui/Modal.svelte';
  import ToastLayer from './ui/ToastLayer.svelte';
  import { toasts } from './ui/toasts.svelte';
  import TooltipLayer from './ui/TooltipLayer.svelte';

  const { link }: { link: Link } = $props();

  const session = provideSession(new Session((request) => link.transport(request)));
  const theatre = provideTheatre(new Theatre(session));
  const board = provideBoard(new Board(session));
  void session.catchUp();

  const ENDINGS = ['endless_prompt', 'modifier_choice', 'cycle_complete', 'run_over'];

  let choosingHero = $state(false);
  let libraryPage: LibraryPage | null = $state(null);

  const view = $derived(session.view);
  const isConnected = $derived(view !== null && !session.unreachable);
  const notices = $derived(view?.notices.join(' '));

  function chooseHero(): void {
    choosingHero = true;
  }

  function openLibrary(page: LibraryPage): void {
    libraryPage = page;
  }

  /** The fight began behind the cutscene, where a screen reader heard nothing of it. */
  async function endReveal(): Promise<void> {
    session.reveal = null;
    await tick();
    if (view) session.narrator.say(...overview(view));
  }

  $effect.pre(() => session.preferences.dress(document.documentElement));

  $effect(() => {
    if (isConnected) untrack(() => void board.resume());
  });

  $effect(() => {
    const text = notices;
    if (text) untrack(() => toasts.warn(text));
  });
</script>

<svelte:head>
  <title>{view && view.screen !== 'title' ? `${screenName(view)} · ` : ''}Bonecrown</title>
</svelte:head>

<SessionGuard outage={link.outage} />
<ProfileWatch />
<Inputs screen="{view?.screen} {view?.run?.floor} {choosingHero} {libraryPage}" />
<svelte:boundary onerror={(error) => reportError(error)}>
  {#if view}
    <main
      hidden={theatre.screening !== null}
      data-screen={view.screen}
      data-dice-skin={view.profile.dice_skin}
      data-board-theme={view.profile.board_theme}
      aria-busy={session.waiting || session.playback.playing}
      style:--pace={session.preferences.pace}
    >
      <!-- The screen stays mounted under the library, so that a plan for the turn survives a look at the codex. -->
      <div class="screen" hidden={libraryPage !== null} inert={libraryPage !== null}>
        {#if choosingHero && ['title', 'run_over'].includes(view.screen)}
          <NewRun profile={view.profile} onclose={() => (choosingHero = false)} />
        {:else if view.screen === 'title'}
          <TitleScreen
            echo={view.echo}
            daily={view.daily}
            profile={view.profile}
            onnewrun={chooseHero}
            onlibrary={openLibrary}
          />
        {:else if ENDINGS.includes(view.screen)}
          <Ending {view} onNewRun={chooseHero} onlibrary={openLibrary} />
        {:else if view.run}
          <RunScreen {view} run={view.run} onlibrary={openLibrary} />
        {/if}
      </div>
      {#if libraryPage}<Library
          page={libraryPage}
          {view}
          onclose={() => (libraryPage = null)}
        />{/if}
      {#if session.reveal}<Reveal curse={session.reveal} ondone={endReveal} />{/if}
      {#if session.preferences.guide.current && !libraryPage && !choosingHero}<Guide />{/if}
      {#if !theatre.screening}<Panels />{/if}
    </main>
    {#if theatre.screening}<Viewer
        screening={theatre.screening}
        onclose={() => theatre.close()}
      />{/if}
  {/if}
  {#snippet failed()}
    <Modal title="This screen could not be drawn" onclose={() => location.reload()}>
      <p>Every move so far is saved.</p>
      {#snippet actions()}<Button onclick={() => location.reload()}>Reload</Button>{/snippet}
    </Modal>
  {/snippet}
</svelte:boundary>
<Sound session={theatre.screening ?? session} />
<CueLayer />
<aside aria-label="Notices">
  <LiveRegion />
  {#if !theatre.screening}<ToastLayer />{/if}
  <TooltipLayer />
</aside>

<style>
  main {
    position: relative;
    height: 100%;
    isolation: isolate;
  }

  .screen {
    height: 100%;
  }
</style>

<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { syncIdleAnimations } from '../art/idle';
  import { Board, provideBoard } from '../board/board.svelte';
  import { doublePress } from '../input/double-press.svelte';
  import LiveRegion from '../narration/LiveRegion.svelte';
  import { overview, screenName } from '../narration/situation';
  import ProfileWatch from '../profile/ProfileWatch.svelte';
  import { provideActiveReplay, ActiveReplay } from '../replay/active-replay.svelte';
  import type { LibraryPage } from '../screens/library/pages';
  import TitleScreen from '../screens/title/TitleScreen.svelte';
  import { provideSession, Session } from '../session/session.svelte';
  import type { Link } from '../session/transport';
  import Sound from '../sound/Sound.svelte';
  import { paragraph, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import ToastLayer from '../ui/ToastLayer.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { afterFrame } from '../util/after-frame';
  import BackNavigation from './BackNavigation.svelte';
  import InputGuard from './InputGuard.svelte';
  import Inputs from './Inputs.svelte';
  import LanguageWatch from './LanguageWatch.svelte';
  import { late } from './late.svelte';
  import OutageAlert from './OutageAlert.svelte';

  const { link }: { link: Link } = $props();

  const session = provideSession(new Session((request) => link.transport(request)));
  const activeReplay = provideActiveReplay(new ActiveReplay(session));
  const board = provideBoard(new Board(session));
  void session.catchUp();
  // Left until text needs them, the fonts would have the first screen laid out and drawn twice.
  const latinFaces = [...document.fonts].filter(({ family }) => !family.includes('Noto'));
  void Promise.allSettled(latinFaces.map((face) => face.load()));

  const ENDINGS = ['endless_prompt', 'modifier_choice', 'cycle_complete', 'run_over'];

  let choosingHero = $state(false);
  let libraryPage: LibraryPage | null = $state(null);

  const view = $derived(session.view);
  const parts = $derived(late.parts);
  const hasView = $derived(view !== null);
  const isInLibrary = $derived(parts !== null && libraryPage !== null);
  const isConnected = $derived(view !== null && !session.unreachable);
  const screen = $derived(
    `${view?.screen} ${view?.run?.floor} ${choosingHero} ${libraryPage} ${!parts}`,
  );
  const packChanges = $derived(view?.profile.pack_changes);
  const notices = $derived(paragraph(view?.notices ?? []));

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

  $effect.pre(() => session.preferences.applyTo(document.documentElement));

  $effect(() => {
    if (hasView) return afterFrame(() => void late.load());
  });

  $effect(() => {
    // Packs change which rules a board's lists open at.
    void packChanges;
    if (isConnected) untrack(() => void board.resume());
  });

  $effect(() => {
    const text = notices;
    if (text) untrack(() => toasts.warn(text));
  });
</script>

<svelte:window onanimationstart={syncIdleAnimations} />
<svelte:head>
  <title>{view && view.screen !== 'title' ? `${screenName(view)} · ` : ''}Bonecrown</title>
</svelte:head>

{#snippet failed()}
  <Modal title={t('app-failed')} onclose={() => location.reload()}>
    <p>{t('app-failed-text')}</p>
    {#snippet actions()}<Button onclick={() => location.reload()}>
        {t('app-reload')}
      </Button>{/snippet}
  </Modal>
{/snippet}

<OutageAlert outage={link.outage()} />
<InputGuard />
<BackNavigation />
<ProfileWatch />
<LanguageWatch sessions={activeReplay.session ? [session, activeReplay.session] : [session]} />
<Inputs {screen} />
<svelte:boundary onerror={(error) => reportError(error)} {failed}>
  {#if view}
    <main
      hidden={activeReplay.session !== null}
      lang={(activeReplay.session ?? session).language}
      data-screen={view.screen}
      data-dice-skin={view.profile.dice_skin}
      data-board-theme={view.profile.board_theme}
      aria-busy={!parts || session.waiting || session.playback.playing || doublePress.dropsKey}
      style:--pace={session.preferences.pace}
    >
      <!-- The screen stays mounted under the library, so that a plan for the turn survives a look at the codex. -->
      <div class="screen" hidden={isInLibrary} inert={isInLibrary}>
        {#if parts && choosingHero && ['title', 'run_over'].includes(view.screen)}
          <parts.NewRun
            profile={view.profile}
            starts={'archetypes' in view ? view.archetypes : []}
            onclose={() => (choosingHero = false)}
          />
        {:else if view.screen === 'title'}
          <TitleScreen
            echo={view.echo}
            daily={view.daily}
            DailyDialog={parts?.DailyDialog}
            profile={view.profile}
            onnewrun={chooseHero}
            onlibrary={openLibrary}
          />
        {:else if parts && ENDINGS.includes(view.screen)}
          <parts.Ending {view} onNewRun={chooseHero} onlibrary={openLibrary} />
        {:else if parts && view.run}
          <parts.RunScreen {view} run={view.run} onlibrary={openLibrary} />
        {/if}
      </div>
      {#if parts}
        {#if libraryPage}<parts.Library
            page={libraryPage}
            {view}
            onclose={() => (libraryPage = null)}
          />{/if}
        <parts.LostRelics />
        {#if session.reveal}<parts.Reveal curse={session.reveal} ondone={endReveal} />{/if}
        {#if session.preferences.guide.current && !libraryPage && !choosingHero}<parts.Guide />{/if}
        {#if !activeReplay.session}<parts.Panels />{/if}
        <parts.PackDrop />
      {/if}
    </main>
    {#if parts && activeReplay.session}<parts.Viewer
        session={activeReplay.session}
        onclose={() => activeReplay.close()}
      />{/if}
  {/if}
</svelte:boundary>
{#if late.failed}{@render failed()}{/if}
<Sound session={activeReplay.session ?? session} />
{#if parts}<parts.CueLayer stage={session.stage} />{/if}
<aside aria-label={t('app-notices')}>
  <LiveRegion narrator={session.narrator} />
  {#if !activeReplay.session}<ToastLayer {screen} />{/if}
  {#if parts}<parts.TooltipLayer />{/if}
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

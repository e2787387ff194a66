<!-- @component The tabs for all that is kept between runs. -->
<script lang="ts">
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import type { View } from '../../generated/protocol';
  import { layer } from '../../input/layers.svelte';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Achievements from './Achievements.svelte';
  import Codex from './codex/Codex.svelte';
  import Hall from './hall/Hall.svelte';
  import History from './History.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import { LIBRARY_PAGES, type LibraryPage } from './pages';
  import Skills from './skills/Skills.svelte';
  import Wardrobe from './Wardrobe.svelte';

  interface Props {
    /** The page that it opens at. */
    page: LibraryPage;
    view: View;
    onclose: () => void;
  }

  const { page, view, onclose }: Props = $props();

  let selected = $derived(page);
  const tabs = $derived(LIBRARY_PAGES.map((tab) => ({ ...tab, name: nameOf(tab.id) })));
  const shown = $derived(LIBRARY_PAGES.find(({ id }) => id === selected) ?? LIBRARY_PAGES[0]);

  const opener = document.activeElement;

  function nameOf(id: LibraryPage): string {
    return t('library-page', { page: id });
  }

  function focusTab(header: HTMLElement): () => void {
    header.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }
</script>

<div class="library" {@attach layer(() => onclose())}>
  <Backdrop hall={shown.hall} dimmed />
  <header {@attach focusTab}>
    <Button key="Escape" onclick={onclose}>{t('button-back')}</Button>
    <h1>{nameOf(shown.id)}</h1>
    <div class="tabs"><Tabs label={t('library-title')} {tabs} bind:selected paging /></div>
  </header>
  <div role="tabpanel" aria-label={nameOf(shown.id)}>
    {#if selected === 'skills'}
      <Skills />
    {:else if selected === 'codex'}
      <Codex />
    {:else if selected === 'achievements'}
      <Achievements />
    {:else if selected === 'history'}
      <History />
    {:else if selected === 'hall'}
      <Hall />
    {:else if selected === 'leaderboard'}
      <Leaderboard />
    {:else}
      <Wardrobe profile={view.profile} />
    {/if}
  </div>
</div>

<style>
  .library {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--night);
    isolation: isolate;
    overflow-wrap: break-word;
  }

  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 1rem;
    align-items: center;
    padding: 0.35rem 0.8rem 0;
    border-bottom: 1px solid var(--gold-dim);
    background: #0b090ef0;
  }

  header > :global(button) {
    margin-bottom: 0.5rem;
  }
  .tabs {
    align-self: end;
  }

  h1 {
    position: absolute;
    opacity: 0;
    pointer-events: none;
    font-size: 1.5rem;
  }

  [role='tabpanel'] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  @media (orientation: portrait) {
    h1 {
      position: static;
      opacity: 1;
    }
    .tabs {
      grid-column: 1 / -1;
    }
  }
</style>

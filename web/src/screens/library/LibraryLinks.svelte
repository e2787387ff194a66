<script lang="ts">
  import { panels } from '../../reference/open-panel.svelte';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import type { LibraryPage } from './pages';

  const { onopen }: { onopen: (page: LibraryPage) => void } = $props();

  const LINKS: LibraryPage[] = [
    'skills',
    'codex',
    'hall',
    'achievements',
    'history',
    'leaderboard',
    'wardrobe',
  ];
</script>

<div role="group" data-part="library-links" aria-label={t('library-title')}>
  {#each LINKS as page, index (page)}<Button key={String(index + 1)} onclick={() => onopen(page)}>
      {t('library-link', { page })}
    </Button>{/each}
  <Button key="," onclick={() => panels.open('settings')}>{t('library-settings')}</Button>
  <Button key="?" onclick={() => panels.open('help')}>{t('library-help')}</Button>
</div>

<style>
  div {
    --button-padding: 0.9rem;
    --button-text: 0.95rem;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5rem;
  }

  @media (orientation: portrait) {
    div {
      --button-padding: 0.2rem;
      --button-text: 0.88rem;
      gap: 0.4rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    div {
      --button-padding: 0.4rem;
      --button-text: 0.88rem;
    }
  }

  /* With key caps beside the labels, three columns need smaller text to fit the run menu. */
  @media (orientation: portrait) and (hover: hover) {
    div {
      --button-text: 0.8rem;
    }
  }
</style>

<script lang="ts">
  import { panels } from '../../reference/open-panel.svelte';
  import Button from '../../ui/Button.svelte';
  import type { LibraryPage } from './pages';

  const { onopen }: { onopen: (page: LibraryPage) => void } = $props();

  const LINKS: [LibraryPage, string][] = [
    ['skills', 'Skills'],
    ['codex', 'Codex'],
    ['hall', 'Hall of Echoes'],
    ['achievements', 'Achievements'],
    ['history', 'History'],
    ['leaderboard', 'Leaderboard'],
    ['wardrobe', 'Wardrobe'],
  ];
</script>

<div role="group" aria-label="Library">
  {#each LINKS as [page, name], index (page)}<Button
      key={String(index + 1)}
      onclick={() => onopen(page)}
    >
      {name}
    </Button>{/each}
  <Button key="," onclick={() => panels.open('settings')}>Settings</Button>
  <Button key="?" onclick={() => panels.open('help')}>Help</Button>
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

  /* With key caps beside the labels, three columns need smaller text to fit the run menu. */
  @media (orientation: portrait) and (hover: hover) {
    div {
      --button-text: 0.8rem;
    }
  }
</style>

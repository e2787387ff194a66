<script lang="ts">
  import type { LibraryPage } from '../library/pages';
  import Button from '../ui/Button.svelte';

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
  {#each LINKS as [page, name] (page)}<Button onclick={() => onopen(page)}>{name}</Button>{/each}
</div>

<style>
  div {
    --button-padding: 0.9rem;
    --button-text: 0.95rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
  }
</style>

<!-- @component Every piece of content and every term. A search looks through all the chapters. -->
<script lang="ts">
  import { icons } from '../../../art/icons';
  import { onKey } from '../../../input/shortcut';
  import { useSession } from '../../../session/session.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import ScrollPage from '../../../ui/ScrollPage.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import TileGrid from '../../../ui/TileGrid.svelte';
  import { chaptersOf, searched, type Chapter } from './chapters';
  import Entry from './Entry.svelte';

  const session = useSession();
  const chapters = $derived(session.codex ? chaptersOf(session.codex) : []);

  let open: Chapter['id'] = $state('hands');
  let search = $state('');
  const shown = $derived(
    search.trim() ? searched(chapters, search) : chapters.filter(({ id }) => id === open),
  );

  function turnTo(chapter: Chapter['id']): void {
    open = chapter;
    search = '';
  }
</script>

<div class="codex">
  <header>
    <input
      type="search"
      aria-label="Search the codex"
      placeholder="Search"
      bind:value={search}
      {@attach (input) => onKey('/', () => input.focus(), 'Search')(input)}
    />
    <Tabs label="Chapters" tabs={chapters} bind:selected={() => open, turnTo} rail />
  </header>
  {#key open}
    <ScrollPage>
      {#each shown as { id, name, articles } (id)}
        <TileGrid title={name}>
          {#each articles as article (article.id)}<Entry {article} />{/each}
        </TileGrid>
      {:else}
        <EmptyState icon={icons.codex} title="Nothing is written of that" text="Try fewer words." />
      {/each}
    </ScrollPage>
  {/key}
</div>

<style>
  .codex {
    --tile-width: 20rem;
    display: grid;
    grid-template: minmax(0, 1fr) / 12.5rem minmax(0, 1fr);
  }

  header {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.7rem 0.7rem 0;
    border-right: 1px solid #f3cf7a26;
    background: #0b090ed8;
  }

  @media (orientation: portrait) {
    .codex {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    header {
      gap: 0.1rem;
      border-right: 0;
      border-bottom: 1px solid #f3cf7a26;
    }
  }
</style>

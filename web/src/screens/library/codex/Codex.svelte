<!-- @component Every piece of content and every term. A search looks through all the chapters. -->
<script lang="ts">
  import { icons } from '../../../art/icons';
  import type { CareerView } from '../../../generated/protocol';
  import { onKey } from '../../../input/shortcut';
  import { liveQuery } from '../../../session/live-query.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { t } from '../../../text/messages';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import ScrollPage from '../../../ui/ScrollPage.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import TileGrid from '../../../ui/TileGrid.svelte';
  import { chaptersOf, searched, type Chapter } from './chapters';
  import Entry from './Entry.svelte';

  const session = useSession();
  const query = liveQuery(() => ({ type: 'career' }));
  const career = $derived(query.reply?.career);

  let wantsEndless = $state(false);
  const showsEndless = $derived(wantsEndless || Boolean(session.view?.profile.wins));
  const chapters = $derived(
    session.codex && career ? chaptersOf(session.codex, career, showsEndless) : [],
  );

  let open: Chapter['id'] = $state('hands');
  let search = $state('');
  const shown = $derived(
    search.trim() ? searched(chapters, search) : chapters.filter(({ id }) => id === open),
  );

  function collection({ relics_seen, relics_won_with }: CareerView): string {
    const relics = session.codex?.relics ?? [];
    const among = (ids: string[]): number => relics.filter(({ id }) => ids.includes(id)).length;
    return t('codex-collection', {
      seen: among(relics_seen),
      total: relics.length,
      won: among(relics_won_with),
    });
  }

  function turnTo(chapter: Chapter['id']): void {
    open = chapter;
    search = '';
  }
</script>

<div class="codex">
  <header>
    <input
      type="search"
      aria-label={t('codex-search-label')}
      placeholder={t('codex-search')}
      bind:value={search}
      {@attach (input) => onKey('/', () => input.focus(), t('codex-search'))(input)}
    />
    <Tabs label={t('codex-chapters')} tabs={chapters} bind:selected={() => open, turnTo} rail />
  </header>
  {#key open}
    <ScrollPage>
      {#if career && open === 'relics' && !search.trim()}<p>{collection(career)}</p>{/if}
      {#each shown as { id, name, articles } (id)}
        <TileGrid title={name}>
          {#each articles as article (article.id)}<Entry {article} />{/each}
        </TileGrid>
      {:else}
        {#if career}<EmptyState
            icon={icons.codex}
            title={t('codex-no-match')}
            text={t('codex-no-match-text')}
          />{/if}
      {/each}
      {#if career && !showsEndless && (open === 'hands' || search.trim())}
        <p><Button onclick={() => (wantsEndless = true)}>{t('codex-show-endless')}</Button></p>
      {/if}
    </ScrollPage>
  {/key}
</div>

<style>
  .codex {
    --tile-width: 20rem;
    display: grid;
    grid-template: minmax(0, 1fr) / 12.5rem minmax(0, 1fr);
  }

  p {
    text-align: center;
    text-shadow: var(--lift);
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

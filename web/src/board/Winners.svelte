<!-- @component The echo of each player's best winning run on a public board. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import DifficultyFilter from '../career/DifficultyFilter.svelte';
  import type { Winner } from '../generated/board';
  import { useSession } from '../session/session.svelte';
  import { series, t } from '../text/messages';
  import EmptyState from '../ui/EmptyState.svelte';
  import Filters from '../ui/Filters.svelte';
  import Pager from '../ui/Pager.svelte';
  import Tile from '../ui/Tile.svelte';
  import TileGrid from '../ui/TileGrid.svelte';
  import { boardQuery } from './board-query.svelte';
  import { ownArchetype, ownCards } from './cards';
  import EchoDialog from './EchoDialog.svelte';
  import QueryResult from './QueryResult.svelte';
  import { titledOnBoard } from './standings';

  const { rules }: { rules: string } = $props();
  const session = useSession();
  const codex = $derived(session.codex);

  let archetype = $state('');
  let level = $state(0);
  let page = $state(0);
  let opened: Winner | null = $state.raw(null);
  const winners = boardQuery((client) =>
    client.echoes(
      { rules, archetype: archetype || undefined, difficulty: level || undefined },
      page,
    ),
  );
</script>

<Filters oninput={() => (page = 0)}>
  <label>
    <span class="caps">{t('board-archetype')}</span>
    <select bind:value={archetype}>
      <option value="">{t('board-all-archetypes')}</option>
      {#each codex?.archetypes ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <DifficultyFilter bind:level />
</Filters>
<QueryResult query={winners}>
  {#snippet children({ echoes, pages })}
    {#if echoes.length > 0}
      <h2 class="visually-hidden">{t('board-winners')}</h2>
      <TileGrid --tile-width="32rem">
        {#each echoes as { entry, echo }, position (position)}
          {const { name, icon, tint } = $derived(ownArchetype(entry.archetype, codex))}
          {const keystones = $derived(ownCards(echo.keystones, codex?.skills))}
          {const relics = $derived(ownCards(echo.relics, codex?.relics))}
          <Tile
            name={titledOnBoard(entry, session)}
            kind={t('board-winner-kind', { archetype: name, score: entry.score })}
            {icon}
            {tint}
            rarity="rare"
            onopen={() => (opened = { entry, echo })}
          >
            <p>{t('board-winner-build', { dice: echo.dice, relics: relics.length })}</p>
            <p class="flavour">
              {series([...keystones, ...relics].map((card) => card.name))}
            </p>
          </Tile>
        {/each}
      </TileGrid>
    {:else}
      <EmptyState
        icon={icons.throne}
        title={t('board-no-winner')}
        text={t('board-no-winner-note')}
      />
    {/if}
    <Pager bind:page {pages} />
  {/snippet}
</QueryResult>

{#if opened}
  <EchoDialog shared={opened.echo} owner={opened.entry.name} onclose={() => (opened = null)} />
{/if}

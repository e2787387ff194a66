<!-- @component The echo of each player's best winning run on a public board. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import DifficultyFilter from '../career/DifficultyFilter.svelte';
  import type { SharedEcho } from '../generated/board';
  import { useSession } from '../session/session.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Filters from '../ui/Filters.svelte';
  import Pager from '../ui/Pager.svelte';
  import Tile from '../ui/Tile.svelte';
  import TileGrid from '../ui/TileGrid.svelte';
  import { counted, exact } from '../text/format';
  import { boardQuery } from './board-query.svelte';
  import { tintOf } from './cards';
  import EchoDialog from './EchoDialog.svelte';
  import QueryResult from './QueryResult.svelte';
  import { titled } from './standings';

  const { rules }: { rules: string } = $props();
  const { codex } = useSession();

  let archetype = $state('');
  let level = $state(0);
  let page = $state(0);
  let opened: SharedEcho | null = $state.raw(null);
  const winners = boardQuery((client) =>
    client.echoes(
      { rules, archetype: archetype || undefined, difficulty: level || undefined },
      page,
    ),
  );
</script>

<Filters oninput={() => (page = 0)}>
  <label>
    <span class="caps">Archetype</span>
    <select bind:value={archetype}>
      <option value="">All</option>
      {#each codex?.archetypes ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <DifficultyFilter bind:level />
</Filters>
<QueryResult query={winners}>
  {#snippet children({ echoes, pages })}
    {#if echoes.length > 0}
      <h2 class="visually-hidden">Winners’ echoes</h2>
      <TileGrid --tile-width="32rem">
        {#each echoes as { entry, echo }, position (position)}
          <Tile
            name={titled(entry)}
            kind="{entry.archetype.name} · {exact(entry.score)} points"
            icon={entry.archetype.icon}
            tint={tintOf(entry.archetype, codex)}
            rarity="rare"
            onopen={() => (opened = echo)}
          >
            <p>{counted(echo.dice, 'die', 'dice')} · {counted(echo.relics.length, 'relic')}</p>
            <p class="flavour">
              {[...echo.keystones, ...echo.relics].map(({ name }) => name).join(', ')}
            </p>
          </Tile>
        {/each}
      </TileGrid>
    {:else}
      <EmptyState
        icon={icons.throne}
        title="No winner has come yet"
        text="Beat The Curse and submit the run, and others can fight your build."
      />
    {/if}
    <Pager bind:page {pages} />
  {/snippet}
</QueryResult>

{#if opened}<EchoDialog shared={opened} onclose={() => (opened = null)} />{/if}

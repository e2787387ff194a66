<!-- @component The rows of a leaderboard, local or public. On a narrow screen each folds into a card. -->
<script lang="ts" module>
  import type { ModifierView, Portrait, Standing } from '../generated/protocol';

  export interface Row {
    rank: number;
    name: string;
    /** Picks the player out among others. */
    isOwn?: boolean;
    standing?: { id: Standing; name: string };
    /** The line under the name. */
    note: string;
    archetype: Pick<Portrait, 'name' | 'icon' | 'tint'>;
    score: number;
    cyclesCleared: number;
    damage: number;
    bestHand: number;
    /** A public board gives them only on click-through. */
    modifiers?: ModifierView[];
    open: () => void;
  }
</script>

<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { compact, exact } from '../text/format';
  import { t } from '../text/messages';

  const { rows }: { rows: Row[] } = $props();

  const columns: [heading: string, cell: (row: Row) => string][] = $derived([
    [t('board-cycles-cleared'), ({ cyclesCleared }) => exact(cyclesCleared)],
    [t('board-damage'), ({ damage }) => compact(damage)],
    [t('board-best-hand'), ({ bestHand }) => compact(bestHand)],
  ]);
  const MODIFIERS_SHOWN = 5;
</script>

<table>
  <thead>
    <tr class="caps">
      <th>{t('board-rank')}</th>
      <th>{t('board-player')}</th>
      <th>{t('board-archetype')}</th>
      <th>{t('board-score')}</th>
      {#each columns as [heading], column (column)}<th>{heading}</th>{/each}
      {#if rows[0]?.modifiers}<th>{t('board-modifiers')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, position (position)}
      <tr aria-current={row.isOwn || undefined}>
        <td class="rank"><b data-rank={row.rank}>{compact(row.rank)}</b></td>
        <th scope="row">
          <button type="button" onclick={row.open}><bdi>{row.name}</bdi></button>
          <small>
            {#if row.isOwn}<span class="you">{t('board-you')}</span> ·{/if}
            {#if row.standing}<span class={row.standing.id}>{row.standing.name}</span> ·{/if}
            {row.note}
          </small>
        </th>
        <td class="archetype">
          <Icon name={row.archetype.icon} tint={row.archetype.tint} />
          {row.archetype.name}
        </td>
        <td class="score">{exact(row.score)}</td>
        {#each columns as [heading, cell], column (column)}
          <td data-heading={heading}>{cell(row)}</td>
        {/each}
        {#if row.modifiers}
          <td class="stack" data-heading={t('board-modifiers')}>
            {#each row.modifiers.slice(0, MODIFIERS_SHOWN) as { id, icon } (id)}
              <Icon name={icon} tint="shadow" />
            {/each}
            {row.modifiers.length} ›
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border: 1px solid var(--gold-dim);
    border-collapse: collapse;
    background: var(--panel);
    box-shadow: 0 0.6rem 2rem #000b;
  }

  th,
  td {
    padding: 0.55rem 0.7rem;
    text-align: right;
  }
  tr > :nth-child(-n + 3) {
    text-align: left;
  }

  tbody tr {
    position: relative;
    border-top: 1px solid #f3cf7a26;
    font-size: calc(1.15rem * var(--text-scale));
  }

  tbody tr:hover {
    background: #f3cf7a14;
  }

  tr:has(:focus-visible) {
    outline: 0.15rem solid var(--focus);
  }

  button {
    outline: 0;
    font-weight: 800;
    text-align: left;
    overflow-wrap: anywhere;
  }

  button::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  small {
    color: var(--text-dim);
    font-size: calc(0.92rem * var(--text-scale));
    font-weight: 500;
  }

  th small {
    display: block;
  }

  tr[aria-current] {
    background: #f3cf7a1f;
    box-shadow: inset 0.25rem 0 var(--gold);
  }

  .you,
  .interrupted,
  .in_progress {
    color: #ffc48a;
    font-weight: 800;
  }

  .rank b {
    display: inline-grid;
    place-items: center;
    min-width: 2.3rem;
    height: 2.3rem;
    padding: 0 0.4rem;
    border: 1px solid var(--gold-dim);
    border-radius: 1.15rem;
    background: var(--medal, var(--night));
  }

  [data-rank='1'] {
    --medal: linear-gradient(#c9952f, #6e4210);
  }
  [data-rank='2'] {
    --medal: linear-gradient(#8591a5, #343e55);
  }
  [data-rank='3'] {
    --medal: linear-gradient(#a5633a, #40281a);
  }

  .score {
    color: var(--gold);
    font-size: 1.35rem;
    font-weight: 800;
  }

  .stack,
  .archetype {
    white-space: nowrap;
  }

  @media (orientation: portrait) {
    thead {
      display: none;
    }
    tbody tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      padding: 0.4rem;
    }
    th,
    td {
      flex: auto;
      padding: 0.2rem 0.3rem;
    }
    .rank {
      flex: none;
    }
    tbody th {
      width: 80%;
    }
    .archetype {
      min-width: 30%;
    }
    .score {
      min-width: 55%;
    }
    [data-heading] {
      text-align: left;
    }
    [data-heading]::before {
      display: block;
      color: var(--text-dim);
      font-size: calc(0.85rem * var(--text-scale));
      content: attr(data-heading);
    }
    .stack :global(svg) {
      display: none;
    }
  }
</style>

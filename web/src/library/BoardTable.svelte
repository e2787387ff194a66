<!-- @component The leaderboard's rows. On a narrow screen each folds into a card. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { place } from '../endings/wording';
  import type { BoardEntry } from '../generated/protocol';
  import { compact, exact } from '../ui/format';
  import { STANDINGS, titled } from './standings';

  interface Props {
    entries: BoardEntry[];
    onopen: (entry: BoardEntry) => void;
  }

  const { entries, onopen }: Props = $props();

  const COLUMNS: [heading: string, cell: (entry: BoardEntry) => string][] = [
    ['Cycles cleared', ({ score }) => exact(score.cycles_cleared)],
    ['Total damage', ({ score }) => compact(score.damage)],
    ['Highest hand', ({ best_hand }) => compact(best_hand)],
  ];
  const MODIFIERS_SHOWN = 5;
</script>

<table>
  <thead>
    <tr class="caps">
      {#each ['Rank', 'Player', 'Archetype', 'Score'] as heading (heading)}<th>{heading}</th>{/each}
      {#each COLUMNS as [heading] (heading)}<th>{heading}</th>{/each}
      <th>Modifiers</th>
    </tr>
  </thead>
  <tbody>
    {#each entries as entry (entry.run)}
      <tr>
        <td class="rank"><b data-rank={entry.rank}>{entry.rank}</b></td>
        <th scope="row">
          <button type="button" onclick={() => onopen(entry)}>{titled(entry)}</button>
          <small>
            <span class={entry.standing}>{STANDINGS[entry.standing]}</span>
            · {place({ cycle: entry.cycle, floor: entry.score.floor })}
          </small>
        </th>
        <td class="archetype">
          <Icon name={entry.archetype.icon} tint={entry.archetype.tint} />
          {entry.archetype.name}
        </td>
        <td class="score">{exact(entry.score.total)}</td>
        {#each COLUMNS as [heading, cell] (heading)}
          <td data-heading={heading}>{cell(entry)}</td>
        {/each}
        <td class="stack" data-heading="Modifiers">
          {#each entry.modifiers.slice(0, MODIFIERS_SHOWN) as { id, icon } (id)}
            <Icon name={icon} tint="shadow" />
          {/each}
          {entry.modifiers.length} ›
        </td>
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

  .interrupted,
  .in_progress {
    color: #ffc48a;
    font-weight: 800;
  }

  .rank b {
    display: grid;
    place-items: center;
    width: 2.3rem;
    height: 2.3rem;
    border: 1px solid var(--gold-dim);
    border-radius: 50%;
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

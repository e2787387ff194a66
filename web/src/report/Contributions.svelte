<!-- @component What each relic, material and family's levels added over a run, most first. -->
<script lang="ts">
  import type { Card, ContributionView } from '../generated/protocol';
  import CardIcon from '../items/CardIcon.svelte';
  import { levelCard } from '../items/goods';
  import { compact, counted, signed } from '../text/format';

  const { contributions, relics }: { contributions: ContributionView[]; relics: Card[] } = $props();

  const unlisted = $derived(
    relics.filter(({ id }) => !contributions.some((entry) => cardOf(entry).id === id)),
  );
  const most = $derived(Math.max(1, ...contributions.map(({ worth }) => worth)));

  function cardOf(entry: ContributionView): Card {
    if (entry.kind === 'level') return levelCard(entry.level);
    return entry.kind === 'relic' ? entry.relic : entry.material;
  }

  function figures({ worth, block, firings }: ContributionView): string {
    const parts = [
      worth > 0 && `${signed(worth)} damage`,
      block > 0 && `${compact(block)} block`,
      firings > 0 && `acted ${counted(firings, 'time')}`,
    ];
    return parts.filter(Boolean).join(', ');
  }
</script>

<ul>
  {#each contributions as entry (`${entry.kind} ${cardOf(entry).id}`)}
    {const card = $derived(cardOf(entry))}
    <li>
      <span class="icon">
        <CardIcon {card} noun={entry.kind === 'level' ? 'hand level' : entry.kind} />
      </span>
      <p>
        <b>{card.name}</b>
        {#if entry.kind === 'relic' && !entry.kept}<i class="flavour">given up</i>{/if}
        <span class="figures">{figures(entry)}</span>
        <span class="bar" style:transform="scaleX({entry.worth / most})"></span>
      </p>
    </li>
  {/each}
</ul>
<p class="flavour">
  Damage is how much less your hands would have been worth without it.
  {#if unlisted.length > 0}
    Relics that only change a rule, or never acted, have no figure:
    {unlisted.map(({ name }) => name).join(', ')}.
  {/if}
</p>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.3rem 1rem;
  }
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  .icon {
    display: grid;
    font-size: 2.2rem;
  }
  li p {
    flex: 1;
    line-height: 1.1;
  }
  .figures {
    display: block;
    color: var(--text-dim);
  }
  .bar {
    display: block;
    height: 0.22rem;
    margin-top: 0.1rem;
    background: var(--gold);
    transform-origin: 0;
  }

  @media (orientation: portrait) {
    .icon {
      font-size: 44px;
    }
  }
</style>

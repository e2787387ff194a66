<!-- @component What each relic, material and family's levels added over a run, most first. -->
<script lang="ts">
  import type { Card, ContributionView } from '../generated/protocol';
  import CardIcon from '../items/CardIcon.svelte';
  import { levelCard } from '../items/goods';
  import { compact, signed } from '../text/format';
  import { figure, paragraph, series, t } from '../text/messages';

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
    return series([
      worth > 0 && t('report-added-damage', { damage: signed(worth) }),
      block > 0 && t('report-added-block', { block: figure(block, compact) }),
      firings > 0 && t('report-acted', { count: figure(firings, compact) }),
    ]);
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
        {#if entry.kind === 'relic' && !entry.kept}<i class="flavour">
            {t('report-given-up')}
          </i>{/if}
        <span class="figures">{figures(entry)}</span>
        <span class="bar" style:transform="scaleX({entry.worth / most})"></span>
      </p>
    </li>
  {/each}
</ul>
<p class="flavour">
  {paragraph([
    t('report-worth-note'),
    unlisted.length > 0 &&
      t('report-unlisted', { relics: series(unlisted.map(({ name }) => name)) }),
  ])}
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

<!-- @component HP as a line over damage as bars, with a cursor that reads out any column. -->
<script lang="ts">
  import type { FloorSummary } from '../generated/protocol';
  import { compact } from '../text/format';
  import { t } from '../text/messages';
  import { place } from '../text/phrases';
  import { columnsOf, scaleFor, type Column } from './chart';

  const { floors }: { floors: FloorSummary[] } = $props();

  const columns = $derived(columnsOf(floors));
  const health = $derived(scaleFor(columns.map(({ maxHp }) => maxHp)));
  const damage = $derived(scaleFor(columns.map(({ mostDamage }) => mostDamage)));
  let cursor = $derived(columns.length - 1);
  const reading = $derived(describe(columns[cursor]));

  /** Steps from one column to the next, so that a single floor is still a line. */
  function steps(amountOf: (column: Column) => number): string {
    const level = (column: Column): number => 1 - health.height(amountOf(column));
    return columns.map((column, x) => `${x},${level(column)} ${x + 1},${level(column)}`).join(' ');
  }

  function describe(column: Column | undefined): string {
    if (!column) return '';
    const { first, last } = column;
    const amounts = { hp: column.lowestHp, max: column.maxHp, damage: column.mostDamage };
    if (first !== last) {
      return t('report-chart-span', { ...amounts, first: place(first), last: place(last) });
    }
    const room = t('report-room', { room: first.room });
    return t('report-chart-reading', { ...amounts, place: place(first), room });
  }

  function follow(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const share = event.offsetX / event.currentTarget.clientWidth;
    cursor = Math.max(0, Math.min(columns.length - 1, Math.floor(share * columns.length)));
  }
</script>

<figure>
  <div class="axis hp"><b>{t('report-chart-hp')}</b> 0–{compact(health.top)}</div>
  <div class="axis dealt">
    <b>{t('report-chart-damage')}</b>
    0–{compact(damage.top)}
    {#if damage.isLogarithmic}<i>{t('report-chart-log')}</i>{/if}
  </div>
  <div class="plot">
    <svg viewBox="0 0 {columns.length} 2.15" preserveAspectRatio="none" aria-hidden="true">
      <rect class="cursor" x={cursor} width="1" height="2.15" />
      <polyline class="ceiling" points={steps(({ maxHp }) => maxHp)} />
      <polygon points="0,1 {steps(({ lowestHp }) => lowestHp)} {columns.length},1" />
      <polyline points={steps(({ lowestHp }) => lowestHp)} />
      {#each columns as { mostDamage }, x (x)}
        {const height = $derived(damage.height(mostDamage))}
        <rect class="bar" x={x + 0.12} y={2.15 - height} width="0.76" {height} />
      {/each}
    </svg>
    <input
      type="range"
      aria-label={t('report-chart-floor')}
      aria-valuetext={reading}
      max={columns.length - 1}
      bind:value={cursor}
      onpointermove={follow}
    />
  </div>
  <div class="ends">
    {#each [floors[0], floors.at(-1)] as floor, end (end)}
      {#if floor}<span>{place(floor)}</span>{/if}
    {/each}
  </div>
  <figcaption>{reading}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template: 3.3rem 3.3rem auto auto / auto minmax(0, 1fr);
    column-gap: 0.7rem;
  }

  .axis,
  .ends {
    color: var(--text-dim);
    font-size: calc(0.9rem * var(--text-scale));
  }

  .axis {
    display: grid;
    grid-column: 1;
    align-content: center;
    line-height: 1.1;
    text-align: right;
  }

  .hp b {
    color: var(--harm);
  }
  .dealt b {
    color: var(--gold);
  }

  .plot {
    position: relative;
    grid-area: 1 / 2 / 3;
    border-bottom: 1px solid var(--gold-dim);
  }

  .plot:has(:focus-visible) {
    outline: 0.15rem solid var(--focus);
  }

  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    padding: 0;
    overflow: visible;
  }

  input {
    opacity: 0;
    cursor: crosshair;
  }

  polyline {
    fill: none;
    stroke: var(--harm);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .ceiling {
    stroke: #fff4;
    stroke-width: 1;
    stroke-dasharray: 4;
  }

  polygon {
    fill: #cf364044;
  }
  .bar {
    fill: #e6b450;
  }
  .cursor {
    fill: #ffffff1c;
  }

  .ends {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }

  figcaption {
    grid-column: 1 / -1;
    text-align: center;
  }

  @media (orientation: portrait) {
    figcaption {
      min-height: 2.5em;
    }
  }
</style>

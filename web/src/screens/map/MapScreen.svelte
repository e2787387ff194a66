<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import type { RunView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import ActMap from './ActMap.svelte';
  import { ROOMS } from './rooms';

  const { run }: { run: RunView } = $props();
  const session = useSession();
  const LEGEND = [ROOMS.fight, ROOMS.elite, ROOMS.event, ROOMS.shop, ROOMS.rest, ROOMS.treasure];
</script>

<section>
  <header>
    <p class="caps">Act {'I'.repeat(run.act)}</p>
    <h1>{run.act_name}</h1>
  </header>
  <div class="chart">
    <ActMap {run} onenter={(node) => session.send({ type: 'enter', node })} />
  </div>
  <ul aria-label="Legend">
    {#each LEGEND as { name, icon, tint } (name)}
      <li><Icon name={icon} {tint} /> {name}</li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    gap: 0.8rem;
    padding: 1.2rem 1.5rem 1rem;
  }
  header {
    text-align: center;
  }
  .caps {
    font-size: 0.95rem;
  }
  h1 {
    font-size: 2.3rem;
  }

  .chart {
    padding: 0.6rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.4rem;
    background:
      repeating-linear-gradient(#f3cf7a09 0 1px, transparent 1px 2rem),
      repeating-linear-gradient(90deg, #f3cf7a09 0 1px, transparent 1px 2rem),
      radial-gradient(#3d2f24f2, #1c1512f2 85%);
    box-shadow:
      inset 0 0 0 0.25rem #0c0910,
      inset 0 0 0 0.32rem #75592b88,
      inset 0 0 4rem #000b,
      0 0.6rem 2rem #000;
  }

  ul {
    display: flex;
    gap: 2rem;
    justify-content: center;
    color: var(--text-dim);
    font-size: 1.1rem;
  }

  @media (orientation: portrait) {
    section {
      gap: 0.4rem;
      padding: 0.5rem 0.4rem;
    }
    header {
      display: flex;
      gap: 0.7rem;
      align-items: baseline;
      justify-content: center;
    }
    h1 {
      font-size: 1.4rem;
    }
    .chart {
      padding: 0.2rem;
    }
    ul {
      gap: 0.6rem;
      font-size: 0.85rem;
      white-space: nowrap;
    }
  }
</style>

<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import type { Room, RunView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import Banner from '../../ui/Banner.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import ActMap from './ActMap.svelte';
  import { roomName, ROOMS, roomText } from './rooms';

  const { run }: { run: RunView } = $props();
  const session = useSession();
  const LEGEND: Room[] = ['fight', 'elite', 'event', 'shop', 'rest', 'treasure'];
</script>

<section class={{ arriving: run.map.path.length === 0 }}>
  <header>
    <Banner><small>{t('map-act', { act: run.act })}</small> {run.act_name}</Banner>
  </header>
  <div class="chart">
    <ActMap {run} onenter={(node) => session.send({ type: 'enter', node })} />
  </div>
  <ul aria-label={t('map-legend')}>
    {#each LEGEND as room (room)}
      {const { icon, tint } = $derived(ROOMS[room])}
      <li>
        <WithTooltip tip={{ title: roomName(room), text: roomText(room) }}>
          <span class="entry"><Icon name={icon} {tint} /> {roomName(room)}</span>
        </WithTooltip>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.8rem 1.2rem 0.4rem;
  }
  header {
    --banner-size: 2.1rem;
  }
  small {
    margin-right: 0.4em;
    color: var(--text);
    font-size: 0.6em;
  }

  /* A new act shows its name first, and then its map. */
  .arriving header {
    animation: proclaim calc(1.5s * var(--pace, 1)) ease-in-out;
  }
  .arriving :is(.chart, ul) {
    animation:
      unroll calc(1.5s * var(--pace, 1)) ease-in-out,
      unseen calc(0.9s * var(--pace, 1));
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: 2rem;
    justify-content: center;
    font-size: calc(1.1rem * var(--text-scale));
  }
  .entry {
    padding: 0.3rem 0;
  }

  @media (orientation: portrait) {
    section {
      gap: 0.1rem;
      padding: 0.4rem 0.2rem 0;
    }
    header {
      --banner-size: 1.3rem;
    }
    ul {
      justify-content: space-evenly;
      column-gap: 0;
      font-size: calc(0.85rem * var(--text-scale));
    }
    .entry {
      display: grid;
      place-content: center;
      justify-items: center;
      min-width: 44px;
      height: 44px;
      padding: 0;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    section {
      gap: 0.1rem;
      padding: 0.3rem 0.6rem 0;
    }
    header {
      --banner-size: 1.4rem;
    }
  }

  @keyframes proclaim {
    0%,
    55% {
      transform: translateY(32dvh) scale(1.25);
    }
  }
  /* A stray click must not enter a room that cannot be seen yet. */
  @keyframes unseen {
    from,
    to {
      pointer-events: none;
    }
  }
  @keyframes unroll {
    0%,
    55% {
      transform: scaleY(0.85);
      opacity: 0;
    }
  }
</style>

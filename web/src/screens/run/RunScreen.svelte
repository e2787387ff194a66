<!-- @component The hall and the top bar that every screen of a run shares, around that screen. -->
<script lang="ts">
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import { hallOfAct } from '../../art/scenery/halls';
  import type { RunView, View } from '../../generated/protocol';
  import type { LibraryPage } from '../../library/pages';
  import { useSession } from '../../session/session.svelte';
  import CombatScreen from '../combat/CombatScreen.svelte';

  import MapScreen from '../map/MapScreen.svelte';
  import EventScreen from '../rooms/EventScreen.svelte';
  import RestScreen from '../rooms/RestScreen.svelte';
  import RewardScreen from '../rooms/RewardScreen.svelte';
  import ShopScreen from '../rooms/ShopScreen.svelte';
  import { Aim, provideAim } from './aim.svelte';
  import Standing from './Standing.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    view: View;
    run: RunView;
    onlibrary: (page: LibraryPage) => void;
  }

  const { view, run, onlibrary }: Props = $props();
  provideAim(new Aim(useSession()));

  const fighting = $derived(view.screen === 'combat');
  const hall = $derived(
    run.room === 'curse' && view.screen !== 'map' ? 'throne' : hallOfAct(run.act),
  );
</script>

<div class="run">
  <div class={['scenery', { fighting }]}>
    <Backdrop {hall} cycle={run.cycle} dimmed={!fighting} />
  </div>
  <div><TopBar {run} {onlibrary} /><Standing {run} /></div>
  {#if view.screen === 'map'}
    <MapScreen {run} />
  {:else if view.screen === 'combat'}
    <CombatScreen combat={view.combat} {run} />
  {:else if view.screen === 'reward'}
    <RewardScreen reward={view.reward} {run} />
  {:else if view.screen === 'shop'}
    <ShopScreen shop={view.shop} {run} />
  {:else if view.screen === 'rest'}
    <RestScreen rest={view.rest} {run} />
  {:else if view.screen === 'event'}
    <EventScreen event={view.event} />
  {/if}
</div>

<style>
  .run {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .scenery {
    position: absolute;
    inset: 0;
    z-index: -1;
  }

  @media (orientation: portrait) {
    .fighting {
      inset: 4rem 0 32%;
    }
  }
</style>

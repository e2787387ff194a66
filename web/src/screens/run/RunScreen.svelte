<!-- @component The hall and the top bar that every screen of a run shares, around that screen. -->
<script lang="ts">
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import FadeIn from '../../art/scenery/FadeIn.svelte';
  import { hallOfAct } from '../../art/scenery/halls';
  import { chamberOf } from '../../art/scenery/rooms/chamber';
  import type { RunView, View } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import CombatScreen from '../combat/CombatScreen.svelte';
  import { Targeting, provideTargeting } from '../combat/targeting.svelte';
  import type { LibraryPage } from '../library/pages';
  import MapScreen from '../map/MapScreen.svelte';
  import BoonScreen from '../rooms/BoonScreen.svelte';
  import EventScreen from '../rooms/EventScreen.svelte';
  import RestScreen from '../rooms/RestScreen.svelte';
  import RewardScreen from '../rooms/RewardScreen.svelte';
  import ShopScreen from '../rooms/ShopScreen.svelte';
  import ModifierStrip from './ModifierStrip.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    view: View;
    run: RunView;
    onlibrary: (page: LibraryPage) => void;
  }

  const { view, run, onlibrary }: Props = $props();
  const session = useSession();
  provideTargeting(new Targeting(session));

  const fighting = $derived(view.screen === 'combat');
  const hall = $derived(
    run.room === 'curse' && view.screen !== 'map' ? 'throne' : hallOfAct(run.act),
  );

  // A bot may pass the boons by, and its replay then needs the map.
  const offersBoons = $derived(run.boon_offer.length > 0 && session.intent?.type !== 'enter');
  const screen = $derived(view.screen === 'map' && offersBoons ? 'boons' : view.screen);

  // Removing a screen that has the focus makes the browser lay out both it and the next one.
  $effect.pre(() => {
    void screen;
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches('.run > :not(.bar) *')) focused.blur();
  });

  /** Long enough for a new hall to have been drawn. */
  const SETTLED_MS = 600;

  $effect(() => {
    const timer = setTimeout(chamberOf, SETTLED_MS, hall);
    return () => clearTimeout(timer);
  });
</script>

<div class="run">
  {#if fighting || screen === 'map'}
    <div class={['scenery', { fighting }]}>
      <Backdrop {hall} cycle={run.cycle} floor={fighting ? run.floor : 0} dimmed={!fighting} />
    </div>
  {/if}
  <div class="bar"><TopBar {run} {onlibrary} /><ModifierStrip {run} /></div>
  {#if screen === 'boons'}
    <BoonScreen {run} />
  {:else if view.screen === 'map'}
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
    <EventScreen event={view.event} {run} />
  {/if}
  <div class="veil"><FadeIn scene="{screen} {run.floor}" /></div>
</div>

<style>
  .run {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  /* Below the top bar, which stays lit from room to room. */
  .veil {
    position: absolute;
    inset: 0;
    grid-row: 2;
    pointer-events: none;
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

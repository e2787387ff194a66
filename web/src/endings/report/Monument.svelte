<!-- @component The hero as the run left them: crowned in light, or a ghost at their own grave. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import Sculpture from '../../art/Sculpture.svelte';
  import Effigy from '../../cutscenes/Effigy.svelte';
  import ThroneRoom from '../../cutscenes/ThroneRoom.svelte';
  import type { Portrait } from '../../generated/protocol';
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import Alcove from '../Alcove.svelte';

  const { archetype, triumphant }: { archetype: Portrait; triumphant: boolean } = $props();
</script>

<Alcove>
  {#if triumphant}
    <ThroneRoom zoom={2.1} rays="gold">
      <Effigy {archetype} posture="standing" crowned />
    </ThroneRoom>
  {:else}
    <div class="crypt"><Backdrop hall="ossuary" cycle={3} /></div>
    <div class="ghost"><Effigy {archetype} posture="kneeling" look="cursed" /></div>
    <div class="grave"><Sculpture icon={icons.defeat} tint="iron" /></div>
    <div class="candles"><Sculpture icon={icons.candles} tint="gold" /></div>
  {/if}
</Alcove>

<style>
  div {
    position: absolute;
  }
  .crypt {
    inset: 0 0 -60%;
  }

  .ghost {
    right: 48%;
    bottom: 5%;
    font-size: 52cqh;
    opacity: 0.85;
    animation: linger 5s ease-in-out infinite;
  }

  .grave {
    bottom: 2%;
    left: 46%;
    width: 54cqh;
    height: 54cqh;
  }

  .candles {
    bottom: 1%;
    left: 44%;
    width: 16cqh;
    height: 16cqh;
  }

  @keyframes linger {
    50% {
      transform: translateY(-3%);
      opacity: 0.55;
    }
  }
</style>

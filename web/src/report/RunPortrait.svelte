<!-- @component The report's picture: the hero crowned after a win, or as a ghost after a loss. -->
<script lang="ts">
  import BevelledIcon from '../art/BevelledIcon.svelte';
  import HeroFigure from '../art/HeroFigure.svelte';
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import Backdrop from '../art/scenery/Backdrop.svelte';
  import type { HallId } from '../art/scenery/halls';
  import ThroneRoom from '../art/scenery/ThroneRoom.svelte';
  import type { Portrait } from '../generated/protocol';
  import ArchFrame from '../ui/ArchFrame.svelte';

  interface Props {
    archetype: Portrait;
    triumphant: boolean;
    hall: HallId;
  }

  const { archetype, triumphant, hall }: Props = $props();
</script>

<ArchFrame>
  {#if triumphant}
    <ThroneRoom zoom={2.1} rays="gold">
      <HeroFigure {archetype} posture="standing" crowned />
    </ThroneRoom>
  {:else}
    <div class="crypt"><Backdrop {hall} cycle={1} /></div>
    <div class="ghost"><HeroFigure {archetype} posture="kneeling" look="cursed" /></div>
    <div class="grave">
      <BevelledIcon icon={icons.defeat} tint="iron" />
      <div class="engraving"><Icon name={archetype.icon} /></div>
    </div>
    <div class="candles"><BevelledIcon icon={icons.candles} tint="gold" /></div>
  {/if}
</ArchFrame>

<style>
  div {
    position: absolute;
  }
  .crypt {
    inset: 0 0 -60%;
  }

  .ghost {
    right: calc(50% - 2cqh);
    bottom: 5%;
    font-size: 52cqh;
    opacity: 0.85;
    animation: linger 5s ease-in-out infinite;
  }

  .grave {
    bottom: 2%;
    left: calc(50% - 4cqh);
    width: 54cqh;
    height: 54cqh;
  }

  .engraving {
    inset: 27% 0 auto;
    display: grid;
    justify-content: center;
    color: #343e55;
    font-size: 19cqh;
  }

  .candles {
    bottom: 1%;
    left: calc(50% - 6cqh);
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

<!-- @component The cutscene that plays when The Curse of a standard run is beaten. -->
<script lang="ts">
  import HeroFigure from '../art/HeroFigure.svelte';
  import ThroneRoom from '../art/scenery/ThroneRoom.svelte';
  import type { Ceremony, PanelScene, Portrait } from '../generated/protocol';
  import { t } from '../text/messages';
  import Cutscene from './Cutscene.svelte';
  import Dissolving from './Dissolving.svelte';
  import RelicParade from './RelicParade.svelte';

  interface Props {
    ceremony: Ceremony;
    winner: Portrait;
    /** The player's. */
    name: string;
    /** That this build is the next boss, if it is. */
    succession: string | null;
    ondone: () => void;
  }

  const { ceremony, winner, name, succession, ondone }: Props = $props();

  const ZOOMS: Partial<Record<PanelScene, number>> = { dissolve: 1.7, kneel: 1.45, deeds: 1.6 };
</script>

<Cutscene
  label={t('cutscene-ceremony')}
  panels={ceremony.panels}
  finale={t('cutscene-continue')}
  {ondone}
>
  {#snippet picture(scene)}
    {const enthroned = $derived(scene === 'name')}
    <ThroneRoom zoom={ZOOMS[scene]} dark={enthroned} rays={scene === 'deeds' ? 'gold' : null}>
      {#if scene === 'dissolve'}
        <Dissolving archetype={ceremony.fallen} />
      {:else}
        <div class={['winner', { enthroned }]}>
          <HeroFigure
            archetype={winner}
            posture={enthroned ? 'seated' : 'kneeling'}
            look={enthroned ? 'cursed' : 'living'}
            crowned={scene !== 'kneel'}
          />
        </div>
      {/if}
    </ThroneRoom>
  {/snippet}
  {#snippet foreground(scene)}
    {#if scene === 'deeds'}
      <h1>{winner.name}</h1>
      <RelicParade relics={ceremony.relics} />
    {:else if scene === 'name'}
      <h1>{name}</h1>
    {/if}
  {/snippet}
  {#snippet epilogue()}
    {#if succession}<p><b>{succession}</b></p>{/if}
  {/snippet}
</Cutscene>

<style>
  .winner {
    transform: translateY(4%) scale(1.1);
    transition: transform 1.4s ease-in-out;
    animation: approach 1.4s ease-out;
  }

  .enthroned {
    transform: none;
  }

  h1 {
    margin-bottom: 0.5rem;
    font-size: 2rem;
    overflow-wrap: anywhere;
  }

  @keyframes approach {
    from {
      transform: translateY(30%) scale(1.4);
      opacity: 0;
    }
  }
</style>

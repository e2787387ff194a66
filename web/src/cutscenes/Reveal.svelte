<!-- @component The cutscene that plays before the fight with The Curse. -->
<script lang="ts">
  import HeroFigure from '../art/HeroFigure.svelte';
  import ThroneRoom from '../art/scenery/ThroneRoom.svelte';
  import Warnings from '../echoes/Warnings.svelte';
  import type { CurseView, PanelScene } from '../generated/protocol';
  import { paragraph, t } from '../text/messages';
  import Cutscene from './Cutscene.svelte';
  import RelicParade from './RelicParade.svelte';

  const { curse, ondone }: { curse: CurseView; ondone: () => void } = $props();
  const echo = $derived(curse.echo);

  const ZOOMS: Partial<Record<PanelScene, number>> = { throne: 1.4, relics: 2.3, rise: 1.65 };
</script>

<Cutscene label={t('cutscene-reveal')} panels={curse.reveal} finale={t('cutscene-fight')} {ondone}>
  {#snippet picture(scene)}
    {const risen = $derived(scene === 'rise')}
    <ThroneRoom zoom={ZOOMS[scene]} dark={!risen} rays={risen ? 'cursed' : null}>
      <HeroFigure
        archetype={echo.archetype}
        posture={risen ? 'standing' : 'seated'}
        look={risen ? 'cursed' : 'silhouette'}
        crowned={risen}
      />
    </ThroneRoom>
  {/snippet}
  {#snippet foreground(scene)}
    {#if scene === 'relics'}
      <RelicParade relics={echo.stored_relics} />
    {:else if scene === 'rise'}
      <h1>{echo.nameplate}</h1>
      {#if echo.story}<p class="flavour">{echo.story}</p>{/if}
    {/if}
  {/snippet}
  {#snippet epilogue()}
    <p><b>{echo.recap}</b></p>
    <p class="flavour">{paragraph([curse.provenance, echo.sleep_note])}</p>
    <Warnings warnings={echo.warnings} />
  {/snippet}
</Cutscene>

<style>
  h1 {
    color: var(--focus);
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }
</style>

<!-- @component An archetype's whole figure; one em wide, on its feet. -->
<script lang="ts" module>
  export type Posture = 'seated' | 'standing' | 'kneeling';
</script>

<script lang="ts">
  import type { Portrait } from '../generated/protocol';

  import { t } from '../text/messages';
  import Bevel from './Bevel.svelte';
  import BevelledIcon from './BevelledIcon.svelte';
  import { icons } from './icons';
  import { CAPES, LEGS } from './limbs';
  import { outfitOf, type Part } from './outfits';

  interface Props {
    archetype: Portrait;
    posture: Posture;
    look?: 'living' | 'cursed' | 'silhouette';
    crowned?: boolean;
    /** Bevels each plate, which is too costly where many copies are drawn. */
    carved?: boolean;
  }

  const {
    archetype,
    posture,
    look = 'living',
    crowned = false,
    carved = look !== 'silhouette',
  }: Props = $props();
  const id = $props.id();
  const outfit = $derived(outfitOf(archetype.icon));
  const tint = $derived(look === 'living' ? archetype.tint : 'cursed');
</script>

{#snippet plates(paths: readonly string[])}
  {#each paths as d (d)}
    <path {d} fill="url(#{id}-steel)" />
    {#if carved}<path {d} fill="url(#{id}-steel)" stroke="none" filter="url(#{id}-bevel)" />{/if}
  {/each}
{/snippet}

{#snippet worn(parts: Part[])}
  {#each parts as [finish, d] (d)}
    {#if finish === 'plate'}
      {@render plates([d])}
    {:else}
      <path {d} class={finish} fill="url(#{id}-cloth)" />
    {/if}
  {/each}
{/snippet}

<div
  class={['effigy', posture, look]}
  data-tint={tint}
  role="img"
  aria-label={t('art-figure', { name: archetype.name, posture })}
>
  <svg viewBox="0 0 200 300">
    <linearGradient id="{id}-steel" x2="0.7" y2="1">
      <stop stop-color="var(--shine)" />
      <stop offset="0.35" stop-color="var(--steel)" />
      <stop offset="1" stop-color="var(--dusk)" />
    </linearGradient>
    <linearGradient id="{id}-cloth" x2="0" y2="1">
      <stop stop-color="var(--cloak)" />
      <stop offset="1" stop-color="var(--dusk)" />
    </linearGradient>
    <Bevel id="{id}-bevel" depth={0.3} />
    <ellipse cx="100" cy="293" rx="98" ry="9" fill="#0009" stroke="none" />
    {#if outfit.hasCape}<path d={CAPES[posture]} fill="url(#{id}-cloth)" />{/if}
    {@render plates(LEGS[posture])}
  </svg>
  <div class="upper">
    <svg viewBox="0 0 200 300">
      {@render worn(outfit.behindHead)}
    </svg>
    <div class="head">
      <BevelledIcon icon={archetype.icon} {tint} />
      {#if crowned}
        <div class="crown">
          <BevelledIcon icon={icons.crown} tint={look === 'living' ? 'gold' : 'bone'} />
        </div>
      {/if}
    </div>
    <svg viewBox="0 0 200 300">
      {@render worn(outfit.beforeHead)}
    </svg>
  </div>
</div>

<style>
  .effigy {
    --shine: color-mix(in srgb, var(--tint-lit) 70%, #9aa8be);
    --steel: color-mix(in srgb, var(--tint) 45%, #6a7490);
    --dusk: color-mix(in srgb, var(--tint-shade) 70%, var(--night));
    --cloak: color-mix(in srgb, var(--tint) 65%, var(--night));
    --edge: var(--night);
    --inlay: var(--gold-deep);
    --glow: var(--tint-glow);
    position: relative;
    width: 1em;
    height: 1.5em;
    /* A staff or a robe sinks into the floor as its bearer does. */
    clip-path: inset(-30% -20% 0);
  }

  .cursed {
    --inlay: var(--tint-glow);
  }

  .silhouette {
    --shine: #161a30;
    --steel: #090a14;
    --dusk: #040409;
    --cloak: #07070f;
    --edge: #27345c;
    --inlay: #0b0d1a;
    --glow: #161a30;
  }

  .silhouette .head {
    filter: brightness(0.3) contrast(1.15);
  }

  svg,
  .upper {
    position: absolute;
    inset: 0;
  }

  svg {
    overflow: visible;
    stroke: var(--edge);
    stroke-width: 4;
    stroke-linejoin: round;
  }

  .dark {
    fill: var(--dusk);
  }

  .line {
    fill: none;
    stroke: var(--inlay);
    stroke-width: 2;
  }
  .inlay,
  .bright,
  .glow {
    stroke-width: 2;
  }
  .inlay {
    fill: var(--inlay);
  }
  .bright {
    fill: var(--shine);
  }
  .glow {
    fill: color-mix(in srgb, var(--glow) 70%, var(--dusk));
  }

  .upper {
    transition: transform 1.4s ease-in-out;
  }
  .seated .upper {
    transform: translateY(12%);
  }
  .kneeling .upper {
    transform: translateY(17%) rotate(-9deg);
  }

  .head {
    position: absolute;
    top: -1%;
    left: 24%;
    width: 52%;
    aspect-ratio: 1;
    transform-origin: 50% 90%;
    transition: transform 1.4s ease-in-out;
  }

  .kneeling .head {
    transform: translate(-4%, 10%) rotate(-12deg);
  }

  .crown {
    position: absolute;
    inset: -30% 20% 70%;
    animation: descend 1.6s ease-out;
  }

  @keyframes descend {
    from {
      transform: translateY(-90%);
      opacity: 0;
    }
  }
</style>

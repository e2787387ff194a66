<!-- @component A whole armoured figure that wears an archetype's head; one em wide, on its feet. -->
<script lang="ts" module>
  export type Posture = 'seated' | 'standing' | 'kneeling';
</script>

<script lang="ts">
  import type { Portrait } from '../generated/protocol';
  import { ARMOUR, CAPES, LEGS } from './armour';
  import Bevel from './Bevel.svelte';
  import BevelledIcon from './BevelledIcon.svelte';
  import { icons } from './icons';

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
  const tint = $derived(look === 'living' ? archetype.tint : 'cursed');
</script>

{#snippet plates(paths: readonly string[])}
  {#each paths as d (d)}
    <path {d} fill="url(#{id}-steel)" />
    {#if carved}<path {d} fill="url(#{id}-steel)" stroke="none" filter="url(#{id}-bevel)" />{/if}
  {/each}
{/snippet}

<div
  class={['effigy', posture, look]}
  data-tint={tint}
  role="img"
  aria-label="{archetype.name}, {posture}"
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
    <path d={CAPES[posture]} fill="url(#{id}-cloth)" />
    {@render plates(LEGS[posture])}
  </svg>
  <div class="upper">
    <svg viewBox="0 0 200 300">
      <path class="hood" d={ARMOUR.hood} />
      {@render plates(ARMOUR.body)}
      <path class="trim" d={ARMOUR.trim} />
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
      <path class="blade" d={ARMOUR.blade} />
      <path class="hilt" d={ARMOUR.hilt} />
      {@render plates(ARMOUR.arms)}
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
    position: relative;
    width: 1em;
    height: 1.5em;
    /* The sword sinks into the floor as its bearer does. */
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
    stroke: var(--edge);
    stroke-width: 4;
    stroke-linejoin: round;
  }

  .hood {
    fill: var(--dusk);
  }

  .trim {
    fill: none;
    stroke: var(--inlay);
    stroke-width: 2;
  }
  .hilt,
  .blade {
    stroke-width: 2;
  }
  .hilt {
    fill: var(--inlay);
  }
  .blade {
    fill: var(--shine);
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

<!-- @component What stands in the middle of a room that holds no fight. It is one em square. -->
<script lang="ts">
  import Figure from '../Figure.svelte';
  import { icons } from '../icons';
  import Sculpture from '../Sculpture.svelte';
  import type { Tint } from '../tints';
  import Flame from './Flame.svelte';

  interface Props {
    room: 'shop' | 'rest' | 'event' | 'treasure';
    /** What an event shows on its altar. */
    icon?: string;
    tint?: Tint;
  }

  const { room, icon = icons.event, tint = 'gold' }: Props = $props();
</script>

<!-- Positions are percentages of the square: the left edge, the top edge and the width. -->
{#snippet piece(name: string, colour: Tint, left: number, top: number, width: number)}
  <div class="piece" style:left="{left}%" style:top="{top}%" style:width="{width}%">
    <Sculpture icon={name} tint={colour} />
  </div>
{/snippet}

<div class="centrepiece" data-tint={room === 'rest' ? 'ember' : tint} aria-hidden="true">
  <div class="light"></div>
  <div class="ground"></div>
  {#if room === 'rest'}
    <div class="campfire"><Flame tint="ember" /></div>
    <div class="log"></div>
    <div class="log crossed"></div>
    {@render piece(icons.attack, 'iron', 70, 52, 40)}
    {@render piece(icons.skull, 'bone', 2, 76, 18)}
  {:else if room === 'treasure'}
    <div class="rays"></div>
    {@render piece(icons.open_chest, 'gold', 10, 16, 80)}
    {@render piece(icons.coins, 'gold', -6, 66, 28)}
    {@render piece(icons.gold, 'gold', 80, 78, 20)}
  {:else if room === 'shop'}
    <div class="keeper"><Figure icon={icons.merchant} tint="shadow" /></div>
    <div class="slab"></div>
    {@render piece(icons.coins, 'gold', 3, 50, 24)}
    {@render piece(icons.potion, 'venom', 76, 52, 22)}
  {:else}
    <div class="keeper"><Figure {icon} {tint} /></div>
    <div class="slab"></div>
    {@render piece(icons.candles, 'gold', 1, 56, 18)}
    {@render piece(icons.candles, 'gold', 81, 56, 18)}
  {/if}
</div>

<style>
  .centrepiece {
    --figure-size: 0.68em;
    position: relative;
    flex: none;
    width: 1em;
    height: 1em;
    pointer-events: none;
  }

  .centrepiece > div {
    position: absolute;
  }
  .piece {
    aspect-ratio: 1;
  }

  .light {
    inset: -25%;
    background: radial-gradient(closest-side, var(--tint), transparent);
    opacity: 0.3;
  }

  .ground {
    inset: 80% -20% -8%;
    background: radial-gradient(closest-side, #000 30%, transparent);
  }

  .rays {
    inset: -20%;
    background: repeating-conic-gradient(
      var(--tint-lit) 0 4deg,
      transparent 10deg 18deg,
      var(--tint-lit) 24deg
    );
    mask: radial-gradient(closest-side, #0009, transparent);
    animation: turn 50s linear infinite;
  }

  .campfire {
    inset: 12% 26% 16%;
  }

  .log {
    inset: 79% 18% 11%;
    border: 0.008em solid var(--night);
    border-radius: 0.04em;
    background: linear-gradient(#e0782c, #5c3018 35%, #1c0f0a);
    rotate: 13deg;
  }

  .crossed {
    rotate: -13deg;
  }
  .keeper {
    inset: 4% 16% auto;
  }

  .slab {
    inset: 72% 0 5%;
    background:
      linear-gradient(#a39684, #62574e 20%, #0d0a0e 22%, transparent 50%),
      repeating-linear-gradient(90deg, #0000 0 24%, #0009 24.5% 25.5%),
      linear-gradient(#544a48, #1d181d);
    clip-path: polygon(0 0, 100% 0, 100% 21%, 94% 28%, 94% 100%, 6% 100%, 6% 28%, 0 21%);
  }

  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
</style>

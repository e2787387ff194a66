<script lang="ts" module>
  export type Standing = 'visited' | 'here' | 'open' | 'ahead' | 'missed';
</script>

<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import Sculpture from '../../art/Sculpture.svelte';
  import type { NodeView, Portrait } from '../../generated/protocol';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { shortcut } from '../../ui/shortcut';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { ROOMS } from './rooms';

  interface Props {
    node: NodeView;
    hero: Portrait;
    standing: Standing;
    key?: string;
    onenter?: () => void;
    onconsider: (considered: boolean) => void;
  }

  const { node, hero, standing, key, onenter, onconsider }: Props = $props();

  const room = $derived(ROOMS[node.room]);
  const name = $derived(node.boss?.name ?? room.name);
  const tint = $derived(node.room === 'boss' && node.boss ? node.boss.tint : room.tint);
  const enterable = $derived(onenter !== undefined);
</script>

<button
  type="button"
  class={[standing, { boss: node.boss, enterable }]}
  data-tint={tint}
  tabindex={enterable || node.boss ? 0 : -1}
  aria-label={enterable ? `Enter: ${name}` : `${name}, ${standing}`}
  onclick={onenter}
  onpointerenter={() => onconsider(true)}
  onpointerleave={() => onconsider(false)}
  onfocus={() => onconsider(true)}
  onblur={() => onconsider(false)}
  {@attach shortcut(key)}
  {@attach tooltip(
    () => ({ title: name, text: node.boss?.text ?? room.text }),
    enterable ? 'press' : 'tap',
  )}
>
  {#if standing === 'here'}
    <span class="figure"><Sculpture icon={hero.icon} tint={hero.tint} /></span>
  {:else if node.boss}
    <span class="figure"><Sculpture icon={node.boss.icon} {tint} /></span>
  {:else}
    <span class="glyph"><Icon name={room.icon} {tint} /></span>
  {/if}
  {#if key}<span class="key"><KeyCap {key} /></span>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    border: 0.04em solid color-mix(in srgb, var(--tint) 55%, #000);
    border-radius: 50%;
    background: radial-gradient(color-mix(in srgb, var(--tint-shade) 65%, #120e17), #0d0a11 80%);
    box-shadow: 0 0.06em 0.15em #000;
    cursor: help;
    transition: transform 0.12s;
  }

  .boss {
    border-width: 0.025em;
    box-shadow: 0 0 0.35em color-mix(in srgb, var(--tint) 60%, transparent);
    font-size: 1.9em;
  }
  .glyph {
    display: grid;
    font-size: 0.7em;
  }
  .figure {
    position: absolute;
    inset: 6%;
  }

  .missed,
  .visited {
    background: #120f16;
  }
  .missed {
    border-color: #ffffff14;
  }
  .missed .glyph {
    opacity: 0.35;
  }
  .visited {
    border-color: var(--gold-deep);
  }
  .visited .glyph {
    opacity: 0.55;
  }
  .here {
    border-color: var(--gold);
    transform: scale(1.15);
  }
  .open {
    border-color: var(--gold);
    box-shadow: 0 0 0.4em #f0a83cbb;
    transform: scale(1.12);
  }

  .enterable {
    cursor: pointer;
  }
  .enterable:hover {
    transform: scale(1.28);
  }

  .enterable::before {
    position: absolute;
    inset: -0.14em;
    border: 0.04em solid var(--gold);
    border-radius: 50%;
    content: '';
    animation: beckon 1.6s ease-out infinite;
  }

  .key {
    position: absolute;
    bottom: -0.6rem;
    display: grid;
    border-radius: 0.2rem;
    background: var(--night);
    color: var(--gold);
  }

  @keyframes beckon {
    from {
      transform: scale(0.85);
    }
    to {
      transform: scale(1.25);
      opacity: 0;
    }
  }
</style>

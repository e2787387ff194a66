<script lang="ts" module>
  export type Standing = 'visited' | 'here' | 'open' | 'ahead' | 'missed';
</script>

<script lang="ts">
  import BevelledIcon from '../../art/BevelledIcon.svelte';
  import Icon from '../../art/Icon.svelte';
  import type { NodeView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { t } from '../../text/messages';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { roomName, ROOMS, roomText } from './rooms';

  interface Props {
    node: NodeView;
    standing: Standing;
    /** Where its roads lead, in a sentence. */
    onward: string | null;
    key?: string;
    onenter?: () => void;
    onconsider: (considered: boolean) => void;
  }

  const { node, standing, onward, key, onenter, onconsider }: Props = $props();

  const room = $derived(ROOMS[node.room]);
  const name = $derived(node.boss?.name ?? roomName(node.room));
  const tint = $derived(node.room === 'boss' && node.boss ? node.boss.tint : room.tint);
  const enterable = $derived(onenter !== undefined);
</script>

<button
  type="button"
  class={[standing, { boss: node.boss, enterable }]}
  data-tint={tint}
  data-part={enterable ? 'door' : undefined}
  style:--pigment={room.ink}
  tabindex={standing === 'open' || node.boss ? 0 : -1}
  aria-label={enterable ? t('map-enter', { name }) : t('map-standing', { name, standing })}
  onclick={onenter}
  onpointerenter={() => onconsider(true)}
  onpointerleave={() => onconsider(false)}
  onfocus={() => onconsider(true)}
  onblur={() => onconsider(false)}
  {@attach shortcut(key, t('map-enter-a-room'))}
  {@attach tooltip(
    () => ({ title: name, text: node.boss?.text || roomText(node.room), note: onward }),
    enterable ? 'press' : 'tap',
  )}
>
  {#if node.boss}
    <span class="figure"><BevelledIcon icon={node.boss.icon} {tint} /></span>
  {:else}
    <span class="glyph"><Icon name={room.icon} /></span>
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
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--paper) 72%, transparent);
    color: var(--pigment);
    cursor: help;
    transform: scale(var(--swell, 1));
    transition: transform 0.12s;
  }
  button:focus {
    outline-width: 0.25rem;
    outline-offset: 0.25rem;
  }
  button:hover {
    --swell: 1.15;
  }

  /* The touch target, whose size does not follow the drawing's. */
  button::after {
    position: absolute;
    inset: min(0px, 50% - var(--touch) / 2 / var(--swell, 1));
    content: '';
  }

  .glyph {
    display: grid;
    font-size: 0.8em;
  }
  .figure {
    position: absolute;
    inset: 4%;
  }

  .missed {
    background: none;
    color: var(--ink);
    opacity: 0.42;
  }

  /* Ringed with one stroke of the pen. */
  .visited {
    border: solid var(--red-ink);
    border-width: 0.05em 0.09em 0.07em 0.03em;
    border-radius: 52% 46% 54% 48%;
    color: var(--ink);
  }
  .visited .glyph {
    font-size: 0.62em;
    opacity: 0.7;
  }

  .open {
    border: 0.06em solid #fff0c0;
    background: radial-gradient(circle at 40% 30%, #fff3, #0000 60%), var(--pigment);
    box-shadow:
      0 0 0 0.04em var(--ink),
      0 0.1em 0.16em #000a;
    color: #fff6dc;
    --swell: 1.15;
  }
  .open .glyph {
    font-size: 0.66em;
  }

  .boss {
    border: 0.03em solid var(--ink);
    background: radial-gradient(var(--tint-shade), var(--night) 75%);
    box-shadow:
      0 0 0 0.03em var(--paper),
      0 0 0 0.05em var(--red-ink),
      0 0 0.3em 0.08em #3d060a99;
    font-size: 1.9em;
  }

  .enterable {
    cursor: pointer;
  }
  .enterable:hover {
    --swell: 1.3;
  }
  .enterable::before {
    position: absolute;
    inset: -0.16em;
    border: 0.06em solid var(--red-ink);
    border-radius: 50%;
    content: '';
    pointer-events: none;
    animation: beckon 1.6s ease-out infinite;
  }

  .key {
    position: absolute;
    right: -0.5rem;
    bottom: -0.4rem;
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

<!-- @component One node of the skill tree. One em is one step of the tree's own coordinates. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from '../../../art/Icon.svelte';
  import { itemTint } from '../../../art/item-tint';
  import type { SkillNode } from '../../../generated/protocol';
  import { t } from '../../../text/messages';
  import { tooltip } from '../../../ui/tooltip.svelte';

  interface Props extends HTMLButtonAttributes {
    node: SkillNode;
    selected: boolean;
    /** Whether the selected keystone names it as one that it excludes. */
    rival: boolean;
  }

  const { node, selected, rival, ...attributes }: Props = $props();
  const { name, icon, cost, keystone, learned } = $derived(node);
  const open = $derived(!learned && node.refusal === null);
  const tint = $derived(itemTint(node));
</script>

<button
  type="button"
  class={{ keystone, learned, open, selected, rival }}
  data-tint={tint}
  aria-label={name}
  aria-pressed={learned}
  tabindex={selected ? 0 : -1}
  {...attributes}
  {@attach tooltip(() => ({
    title: name,
    kind: learned ? t('skills-learned') : t('skills-cost', { cost }),
    text: node.text,
  }))}
>
  <span class="glyph"><Icon name={icon} {tint} /></span>
  {#if !learned}<b>{cost}</b>{/if}
  {#if keystone}<span class="name">{name}</span>{/if}
</button>

<style>
  button {
    position: absolute;
    top: calc(var(--y) * 1em);
    left: calc(var(--x) * 1em);
    display: grid;
    place-items: center;
    width: 0.74em;
    height: 0.74em;
    border: 0.035em solid #4a4152;
    border-radius: 50%;
    background: radial-gradient(#241d2c, #0d0a11);
    box-shadow: 0 0.05em 0.12em #000;
    translate: -50% -50%;
  }

  .glyph {
    display: grid;
    font-size: 0.48em;
    opacity: 0.5;
  }

  .keystone {
    width: 1.15em;
    height: 1.15em;
    border: 0.09em double color-mix(in srgb, var(--tint) 60%, #000);
    border-radius: 0.24em;
  }

  .keystone .glyph {
    font-size: 0.78em;
    opacity: 0.75;
  }

  .open {
    border-color: var(--heal);
    box-shadow: 0 0 0.25em #8fe39a88;
  }

  .learned {
    border-color: var(--gold);
    background: radial-gradient(var(--tint-shade), #1a1208);
    box-shadow: 0 0 0.35em #f0a83cbb;
  }

  :is(.open, .learned, :hover) > .glyph {
    opacity: 1;
  }

  .selected {
    outline: 0.04em solid var(--text);
    outline-offset: 0.05em;
  }

  button:focus-visible {
    outline: 0.07em solid var(--focus);
  }

  .rival::after {
    position: absolute;
    inset: -0.16em;
    border: 0.05em solid var(--harm);
    border-radius: 50%;
    background: linear-gradient(45deg, #0000 47%, var(--harm) 48% 52%, #0000 53%);
    content: '';
  }

  b {
    position: absolute;
    right: -0.4em;
    bottom: -0.35em;
    min-width: 1.15em;
    border-radius: 0.6em;
    background: var(--night);
    font-size: 0.26em;
    line-height: 1.15;
  }

  .name {
    position: absolute;
    bottom: 112%;
    color: var(--gold);
    font: 700 0.27em/1 var(--display-face);
    text-shadow: var(--lift);
    white-space: nowrap;
  }
</style>

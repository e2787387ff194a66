<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from '../art/Icon.svelte';
  import { shortcut } from '../input/shortcut';
  import KeyCap from './KeyCap.svelte';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'plain' | 'danger';
    icon?: string;
    /** The key that presses it. */
    key?: string;
    /** What the list of keys calls it, when its own text would not do. */
    keyLabel?: string;
    children: Snippet;
  }

  const { variant = 'plain', icon, key, keyLabel, children, ...attributes }: Props = $props();
</script>

<button type="button" class={variant} {...attributes} {@attach shortcut(key, keyLabel)}>
  {#if icon}<Icon name={icon} />{/if}
  <span>{@render children()}</span>
  {#if key}<KeyCap {key} />{/if}
</button>

<style>
  button {
    display: inline-flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    min-height: 2.9rem;
    padding: 0.3rem var(--button-padding, 1.3rem);
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background: linear-gradient(#352c40, #1a1521);
    box-shadow:
      inset 0 1px 0 #fff2,
      0 0.2rem 0 #000a,
      0 0.3rem 0.8rem #0008;
    font: 700 var(--button-text, 1.05rem) / 1.1 var(--display-face);
    transition: transform 0.08s;
  }

  /* The display face's 1 reads as an I, so figures use the text face. */
  button :global(b) {
    font-family: var(--text-face);
    font-size: 1.2em;
    font-variant-numeric: lining-nums;
    line-height: 0.9;
  }

  .primary {
    border-color: #ffe9a8;
    background: var(--gilding);
    box-shadow:
      inset 0 -0.15rem 0 #0003,
      0 0.2rem 0 #4d2f0d,
      0 0 1.2rem #f0a83c55;
    color: #241505;
  }

  .danger {
    border-color: #c9564e;
    background: linear-gradient(#8a2329, #4a1018);
  }

  button:hover:enabled {
    border-color: var(--gold);
    transform: translateY(-0.08rem);
  }
  button:active:enabled {
    transform: translateY(0.12rem);
  }

  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: not-allowed;
  }
</style>

<!-- @component A square button of the replay's bar. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { device } from '../../input/device.svelte';
  import { shortcut } from '../../input/shortcut';
  import { t } from '../../text/messages';
  import { tooltip, type Tip } from '../../ui/tooltip.svelte';

  interface Props {
    label: string;
    key: string;
    /** The one that the focus starts on. */
    main?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { label, key, main = false, onclick, children }: Props = $props();

  function tip(): Tip {
    const cap = device.capFor(key);
    return { title: label, text: cap ? t('replay-key', { key: cap }) : '' };
  }
</script>

<button
  type="button"
  aria-label={label}
  data-start={main ? '' : undefined}
  {onclick}
  {@attach shortcut(key)}
  {@attach !main && tooltip(tip)}
>
  {@render children()}
</button>

<style>
  button {
    display: grid;
    place-items: center;
    width: max(3rem, 44px);
    height: max(3rem, 44px);
    border: 1px solid #7a5aa3;
    border-radius: 0.3rem;
    background: linear-gradient(#3b2d52, #1c1528);
    font-size: max(1.4rem, 20px);
    line-height: 1;
  }

  button:hover {
    border-color: var(--hex);
  }

  [data-start] {
    border-color: #ffe9a8;
    background: var(--gilding);
    color: #241505;
  }
</style>

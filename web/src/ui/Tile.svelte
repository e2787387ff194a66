<!-- @component One entry of a list: an emblem beside a name and what there is to say about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tint } from '../art/tints';
  import ItemIcon from './ItemIcon.svelte';

  interface Props {
    name: string;
    kind?: string;
    icon?: string;
    tint?: Tint;
    rarity?: string | null;
    /** Not earned yet. */
    faded?: boolean;
    selected?: boolean;
    /** Makes the whole tile a button. */
    onopen?: () => void;
    children: Snippet;
  }

  const { name, kind, icon, tint, rarity, faded, selected, onopen, children }: Props = $props();
</script>

<li class={{ faded, selected }} data-rarity={rarity ?? 'common'} data-tint={tint ?? 'gold'}>
  {#if icon}
    <span class="emblem"><ItemIcon {icon} {tint} rarity={rarity ?? 'common'} /></span>
  {/if}
  <div>
    <header>
      <h3>
        {#if onopen}
          <button type="button" aria-current={selected} onclick={onopen}>{name}</button>
        {:else}
          {name}
        {/if}
      </h3>
      {#if kind}<span class="kind">{kind}</span>{/if}
    </header>
    {@render children()}
  </div>
</li>

<style>
  li {
    position: relative;
    display: flex;
    gap: 0.8rem;
    padding: 0.7rem 0.8rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background:
      radial-gradient(
        circle at 2.4rem 2.4rem,
        color-mix(in srgb, var(--tint) 22%, transparent),
        transparent 7rem
      ),
      var(--panel);
    box-shadow: 0 0.3rem 0.8rem #0009;
    overflow-wrap: anywhere;
  }

  .selected,
  li:has(h3 button:hover) {
    border-color: var(--gold);
  }

  li:has(h3 :focus-visible) {
    outline: 0.15rem solid var(--focus);
  }

  .emblem {
    font-size: 3.4rem;
  }

  div {
    display: grid;
    flex: 1;
    gap: 0.25rem;
    align-content: start;
    min-width: 0;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8rem;
    align-items: baseline;
    justify-content: space-between;
  }

  h3 {
    font-size: calc(1.05rem * var(--text-scale));
  }

  .kind {
    color: var(--rarity);
    font-size: calc(0.92rem * var(--text-scale));
  }

  button {
    outline: 0;
    text-align: left;
  }

  button::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .faded {
    border-color: #3a3340;
  }
  .faded .emblem {
    opacity: 0.45;
  }
  .faded h3 {
    color: var(--text-dim);
  }
</style>

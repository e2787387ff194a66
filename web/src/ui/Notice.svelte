<!-- @component Something that the player should know, set apart with an emblem. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';

  const { icon, title, children }: { icon: string; title: string; children: Snippet } = $props();
</script>

<div role="status">
  <span><Icon name={icon} tint="gold" /></span>
  <p><b>{title}</b> {@render children()}</p>
</div>

<style>
  div {
    display: flex;
    gap: 0.9rem;
    align-items: center;
    padding: 0.6rem 0.9rem;
    border: 1px solid var(--gold-dim);
    border-left: 0.25rem solid var(--gold-deep);
    background: var(--panel);
    overflow-wrap: anywhere;
  }

  span {
    font-size: 2.2rem;
    line-height: 1;
  }

  b {
    display: block;
    color: var(--gold);
    font-size: 1.15em;
  }
</style>

<!-- @component A build at a glance: its keystones, then its relics. -->
<script lang="ts">
  import type { Card } from '../generated/protocol';
  import CardIcon from '../screens/run/CardIcon.svelte';

  const { relics, keystones }: { relics: Card[]; keystones: Card[] } = $props();
</script>

<ul aria-label="Keystones and relics">
  {#each keystones as card (card.id)}<li><CardIcon {card} noun="keystone" /></li>{/each}
  {#each relics as card (card.id)}
    <li><CardIcon {card} noun="relic" /></li>
  {:else}
    <li class="flavour">No relics.</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    align-items: center;
  }

  li:not(.flavour) {
    display: flex;
    font-size: var(--shelf-size, 2.5rem);
  }

  @media (orientation: portrait) {
    li:not(.flavour) {
      font-size: 44px;
    }
  }
</style>

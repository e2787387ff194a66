<!-- @component What was wrong with an echo's file. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';

  const { warnings }: { warnings: string[] } = $props();
</script>

{#if warnings.length > 0}
  <ul aria-label="Warnings">
    {#each warnings as warning, index (index)}
      <li><Icon name={icons.warning} tint="ember" /> {warning.replaceAll(/`([^`]*)`/g, '“$1”')}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    max-height: 6rem;
    overflow-y: auto;
    color: #ffc48a;
    overflow-wrap: anywhere;
  }
</style>

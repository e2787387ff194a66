<!-- @component What was wrong with an echo's file. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import { t } from '../text/messages';

  const { warnings }: { warnings: string[] } = $props();

  /** The game writes the fields and values of a file between backticks. */
  function quoted(warning: string): string {
    return warning.replaceAll(/`([^`]*)`/g, (_, words: string) => t('echoes-quoted', { words }));
  }
</script>

{#if warnings.length > 0}
  <ul aria-label={t('echoes-warnings')}>
    {#each warnings as warning, index (index)}
      <li><Icon name={icons.warning} tint="ember" /> {quoted(warning)}</li>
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

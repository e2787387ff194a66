<!-- @component Rules text with its figures picked out. -->
<script lang="ts">
  import { fragments } from './rules-text';

  const { text }: { text: string } = $props();
</script>

{#each fragments(text) as fragment, index (index)}
  <span class={fragment.tone}>{fragment.text}</span>
{/each}

<style>
  span:not(.plain) {
    font-weight: 800;
    white-space: nowrap;
  }
  .number {
    color: var(--gold);
  }
  .chips {
    color: var(--chips);
  }
  .mult {
    color: var(--mult);
  }
</style>

<!-- @component A marked message with each of its marks, such as a figure or a name, in a `b`. -->
<script lang="ts">
  import { fragments } from '../text/marks';

  const { text }: { text: string } = $props();
</script>

{#each fragments(text) as part, index (index)}
  {#if part.kinds.length > 0}<b>{part.text}</b>{:else}{part.text}{/if}
{/each}

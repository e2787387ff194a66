<!-- @component A marked message with all that is marked in bold, wherever the language puts it. -->
<script lang="ts">
  import { fragments } from '../text/marks';

  const { text, tone }: { text: string; tone?: 'text' | 'harm' | 'heal' | 'block' } = $props();
</script>

{#each fragments(text) as part, index (index)}
  {#if part.kinds.length > 0}
    <b style:color={tone && `var(--${tone})`}>{part.text}</b>
  {:else}
    {part.text}
  {/if}
{/each}

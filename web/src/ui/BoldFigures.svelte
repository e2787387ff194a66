<!-- @component A marked phrase with its figures in bold, wherever the language puts them. -->
<script lang="ts">
  import { fragments } from '../text/marks';

  const { text, tone }: { text: string; tone?: 'text' | 'harm' | 'heal' | 'block' } = $props();
</script>

{#each fragments(text) as part, index (index)}
  {#if part.kinds.includes('number')}
    <b style:color={tone && `var(--${tone})`}>{part.text}</b>
  {:else}
    {part.text}
  {/if}
{/each}

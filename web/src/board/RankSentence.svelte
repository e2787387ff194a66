<!-- @component A sentence with the player's rank in bold, wherever the language puts it. -->
<script lang="ts">
  import { exact } from '../text/format';
  import { fragments, mark } from '../text/marks';

  interface Props {
    rank: number;
    /** Puts the written rank into a sentence, keeping its mark. */
    sentence: (rank: string) => string;
  }

  const { rank, sentence }: Props = $props();
  const parts = $derived(fragments(sentence(mark(exact(rank), 'rank'))));
</script>

{#each parts as { text, kinds }, position (position)}
  {#if kinds.includes('rank')}<b>{text}</b>{:else}{text}{/if}
{/each}

<style>
  b {
    color: var(--gold);
    font-size: var(--rank-size, 1em);
  }
</style>

<!-- @component Says so if the board did not give the player's own rank. -->
<script lang="ts">
  import type { OwnRank } from '../generated/board';
  import { paragraph, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import type { BoardQuery } from './board-query.svelte';

  const { own }: { own: BoardQuery<OwnRank> } = $props();
</script>

{#if own.error}
  <div>
    <p class="flavour">{paragraph([t('board-rank-unknown'), own.error.reason()])}</p>
    <Button onclick={own.repeat}>
      {own.loading ? t('board-asking-again') : t('board-ask-again')}
    </Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    justify-content: center;
    overflow-wrap: anywhere;
    text-align: center;
    text-shadow: var(--lift);
  }
</style>

<!-- @component Says so while submitted runs have not reached the board. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import { paragraph, t } from '../text/messages';
  import Notice from '../ui/Notice.svelte';
  import { useBoard } from './board.svelte';
  import { whyWaiting } from './error-text';

  const board = useBoard();
  const count = $derived(board.state?.outbox.length ?? 0);
</script>

{#if count > 0 && board.delay}
  <Notice icon={icons.countdown} title={t('board-outbox', { count })}>
    {paragraph([whyWaiting(board.delay), t('board-outbox-note')])}
  </Notice>
{/if}

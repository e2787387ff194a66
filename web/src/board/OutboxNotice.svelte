<!-- @component Says so while submitted runs have not reached the board. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import Notice from '../ui/Notice.svelte';
  import { counted } from '../text/format';
  import { useBoard } from './board.svelte';
  import { whyWaiting } from './error-text';

  const board = useBoard();
  const count = $derived(board.state?.outbox.length ?? 0);
</script>

{#if count > 0 && board.delay}
  <Notice icon={icons.countdown} title="{counted(count, 'run is', 'runs are')} waiting to be sent">
    {whyWaiting(board.delay)} A run can be withdrawn from its page in the History.
  </Notice>
{/if}

<!-- @component Says how a run stands with the public board, and opens the dialog that submits it. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import { liveQuery } from '../session/live-query.svelte';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import { useBoard } from './board.svelte';
  import { progressOf } from './submission';
  import SubmitDialog from './SubmitDialog.svelte';

  const { run }: { run: number } = $props();
  const board = useBoard();

  const query = liveQuery(() => {
    void board.state;
    return { type: 'run_record', id: run };
  });
  const record = $derived(query.reply?.run_record);
  const progress = $derived.by(() => {
    if (board.inFlight === run) return 'waiting';
    return record ? progressOf(record.ranking, board.address) : 'unsent';
  });
  let isOpen = $state(false);

  async function open(): Promise<void> {
    // The name may have been changed on starting the run.
    await board.refresh();
    isOpen = true;
  }
</script>

<Button icon={progress === 'waiting' ? icons.countdown : icons.board} key="b" onclick={open}>
  {t('board-submit-button', { progress })}
</Button>
{#if isOpen && record}<SubmitDialog {record} {progress} onclose={() => (isOpen = false)} />{/if}

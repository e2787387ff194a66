<!-- @component Says how a run stands with the public board, and opens the dialog that submits it. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import { liveQuery } from '../session/live-query.svelte';
  import Button from '../ui/Button.svelte';
  import { useBoard } from './board.svelte';
  import { progressOf, type Progress } from './submission';
  import SubmitDialog from './SubmitDialog.svelte';

  const { run }: { run: number } = $props();
  const board = useBoard();

  const LABELS: Record<Progress, string> = {
    unranked: 'Not ranked',
    unsent: 'Submit',
    waiting: 'Waiting',
    accepted: 'Your rank',
    refused: 'Refused',
    dropped: 'Off the board',
  };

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
  {LABELS[progress]}
</Button>
{#if isOpen && record}<SubmitDialog {record} {progress} onclose={() => (isOpen = false)} />{/if}

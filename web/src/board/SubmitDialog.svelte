<!-- @component Sends a run to the public board, and follows it there. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { icons } from '../art/icons';
  import type { RunRecordView } from '../generated/protocol';
  import { isFocusLost } from '../input/focus';
  import Button from '../ui/Button.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import Modal from '../ui/Modal.svelte';
  import Notice from '../ui/Notice.svelte';
  import { exact } from '../text/format';
  import { useBoard } from './board.svelte';
  import { Draft } from './draft.svelte';
  import { whyWaiting } from './error-text';
  import IdentityFields from './IdentityFields.svelte';
  import RankingsDialog from './RankingsDialog.svelte';
  import SetupDialog from './SetupDialog.svelte';
  import type { Progress } from './submission';
  import SubmittedRank from './SubmittedRank.svelte';

  interface Props {
    record: RunRecordView;
    progress: Progress;
    onclose: () => void;
  }

  const { record, progress, onclose }: Props = $props();
  const board = useBoard();
  let draft = $state.raw(new Draft(board));

  const { rules, unranked, waiting, receipt } = $derived(record.ranking);
  const day = $derived(record.daily ?? undefined);
  const canSubmit = $derived(!unranked && ['unsent', 'refused', 'dropped'].includes(progress));
  let isRanking = $state(false);
  let isSettingUp = $state(false);

  async function submit(): Promise<void> {
    if (await draft.save()) draft.passes(await board.submit(record.id));
  }

  function endSetup(): void {
    isSettingUp = false;
    draft = new Draft(board);
  }

  /** Takes the focus when a change of `progress` removes the focused button. */
  function catchFocus(button: HTMLElement): void {
    void progress;
    void tick().then(() => isFocusLost() && button.focus());
  }
</script>

<Modal title="The public board" {onclose} --modal-width="42rem">
  <div>
    {#if progress === 'accepted' && receipt?.verdict.state === 'accepted'}
      <SubmittedRank
        run={record.id}
        entryId={receipt.verdict.entry}
        {rules}
        {day}
        difficulty={record.difficulty}
        score={record.score.total}
      />
    {:else if progress === 'waiting' && !waiting}
      <Notice icon={icons.countdown} title="Already on its way">
        It will not be sent again, but this try cannot be called back.
      </Notice>
    {:else if progress === 'waiting' && board.sending && !board.delay}
      <Notice icon={icons.countdown} title="Sending…">
        The board re-plays the run to check it.
      </Notice>
    {:else if progress === 'waiting'}
      <Notice icon={icons.countdown} title="Waiting to be sent">
        The run is kept.
        {#if !board.address}No board is chosen.{:else if board.delay}{whyWaiting(board.delay)}{/if}
      </Notice>
    {:else if progress === 'dropped'}
      <Notice icon={icons.warning} title="The board no longer has this run">
        Its operator has removed the run or its name, or the board has begun afresh.
        {unranked ?? 'You can send it again.'}
      </Notice>
    {:else if progress === 'refused' && receipt?.verdict.state === 'refused'}
      <Notice icon={icons.warning} title="The board refused this run">
        {receipt.verdict.message}
      </Notice>
    {:else if unranked}
      <Notice icon={icons.warning} title="This run cannot be ranked">{unranked}</Notice>
    {/if}
    {#if canSubmit}
      <IdentityFields bind:address={draft.address} bind:name={draft.name} onenter={submit} />
      <p class="flavour">
        This sends your name, your title and the run’s replay, signed with your profile’s key. The
        board checks its {exact(record.score.total)} points, and shows it to anyone.
      </p>
    {/if}
    <ErrorMessage reason={draft.refusal} />
  </div>
  {#snippet actions()}
    {#if canSubmit}
      <Button variant="primary" onclick={submit}>Send</Button>
    {:else if waiting}
      <Button aria-disabled={board.sending || board.isPaused} onclick={() => board.send()}>
        Try now
      </Button>
      <Button onclick={() => (isSettingUp = true)}>Change board</Button>
      <Button variant="danger" onclick={async () => draft.passes(await board.withdraw(record.id))}>
        Withdraw
      </Button>
    {:else if progress === 'accepted'}
      <Button icon={icons.leaderboard} key="l" onclick={() => (isRanking = true)}>Rankings</Button>
    {/if}
    <Button onclick={onclose} {@attach catchFocus}>Close</Button>
  {/snippet}
</Modal>

{#if isSettingUp}<SetupDialog onclose={endSetup} />{/if}
{#if isRanking}<RankingsDialog
    {rules}
    {day}
    difficulty={record.difficulty}
    onclose={() => (isRanking = false)}
  />{/if}

<style>
  div {
    display: grid;
    gap: 0.7rem;
  }
</style>

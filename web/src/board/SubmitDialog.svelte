<!-- @component Sends a run to the public board, and follows it there. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { icons } from '../art/icons';
  import type { RunRecordView } from '../generated/protocol';
  import { isFocusLost } from '../input/focus';
  import { paragraph, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import Modal from '../ui/Modal.svelte';
  import Notice from '../ui/Notice.svelte';
  import { useBoard } from './board.svelte';
  import { Draft } from './draft.svelte';
  import { whyWaiting } from './error-text';
  import IdentityFields from './IdentityFields.svelte';
  import RankingsDialog from './RankingsDialog.svelte';
  import SetupDialog from './SetupDialog.svelte';
  import type { Progress } from './submission';
  import SubmittedRank from './SubmittedRank.svelte';
  import { refusalText } from './wording';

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
  const whyUnsent = $derived.by(() => {
    if (!board.address) return t('board-waiting-no-board');
    return board.delay && whyWaiting(board.delay);
  });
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

<Modal title={t('board-title')} {onclose} --modal-width="42rem">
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
      <Notice icon={icons.countdown} title={t('board-on-its-way')}>
        {t('board-on-its-way-note')}
      </Notice>
    {:else if progress === 'waiting' && board.sending && !board.delay}
      <Notice icon={icons.countdown} title={t('board-sending')}>
        {t('board-sending-note')}
      </Notice>
    {:else if progress === 'waiting'}
      <Notice icon={icons.countdown} title={t('board-waiting')}>
        {paragraph([t('board-waiting-kept'), whyUnsent])}
      </Notice>
    {:else if progress === 'dropped'}
      <Notice icon={icons.warning} title={t('board-dropped')}>
        {paragraph([t('board-dropped-note'), unranked ?? t('board-send-again')])}
      </Notice>
    {:else if progress === 'refused' && receipt?.verdict.state === 'refused'}
      <Notice icon={icons.warning} title={t('board-refused')}>
        {refusalText(receipt.verdict)}
      </Notice>
    {:else if unranked}
      <Notice icon={icons.warning} title={t('board-unranked')}>{unranked}</Notice>
    {/if}
    {#if canSubmit}
      <IdentityFields bind:address={draft.address} bind:name={draft.name} onenter={submit} />
      <p class="flavour">
        {t('board-submit-note', { score: record.score.total })}
      </p>
    {/if}
    <ErrorMessage reason={draft.refusal} />
  </div>
  {#snippet actions()}
    {#if canSubmit}
      <Button variant="primary" onclick={submit}>{t('board-send')}</Button>
    {:else if waiting}
      <Button aria-disabled={board.sending || board.isPaused} onclick={() => board.send()}>
        {t('board-try-now')}
      </Button>
      <Button onclick={() => (isSettingUp = true)}>{t('board-change-board')}</Button>
      <Button variant="danger" onclick={async () => draft.passes(await board.withdraw(record.id))}>
        {t('board-withdraw')}
      </Button>
    {:else if progress === 'accepted'}
      <Button icon={icons.leaderboard} key="l" onclick={() => (isRanking = true)}>
        {t('board-rankings')}
      </Button>
    {/if}
    <Button onclick={onclose} {@attach catchFocus}>{t('button-close')}</Button>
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

<!-- @component The report of a run in the history, with its route. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import SubmitButton from '../../board/SubmitButton.svelte';
  import { saveReplay } from '../../replay/files';
  import WatchButton from '../../replay/WatchButton.svelte';
  import Route from '../../report/Route.svelte';
  import RunReport from '../../report/RunReport.svelte';
  import { liveQuery } from '../../session/live-query.svelte';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Modal from '../../ui/Modal.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';

  const { id, onclose }: { id: number; onclose: () => void } = $props();
  const session = useSession();
  const query = liveQuery(() => ({ type: 'run_record', id }));
  const record = $derived(query.reply?.run_record);
</script>

{#if record}
  <Modal title={t('library-past-run')} {onclose} --modal-width="78rem" --panel-padding="1rem">
    <div>
      <RunReport {record} />
      {#if record.floors.length > 0}
        <TitledPanel title={t('report-route')}><Route floors={record.floors} /></TitledPanel>
      {/if}
    </div>
    {#snippet actions()}
      <WatchButton run={id} />
      <Button icon={icons.save} key="x" onclick={() => saveReplay(session, { run: id })}>
        {t('library-save-replay')}
      </Button>
      <SubmitButton run={id} />
      <Button onclick={onclose}>{t('button-close')}</Button>{/snippet}
  </Modal>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }

  div :global(article) {
    align-items: start;
  }
</style>

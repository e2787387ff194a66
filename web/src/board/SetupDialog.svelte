<!-- @component The settings of the public board. -->
<script lang="ts">
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import Modal from '../ui/Modal.svelte';
  import { useBoard } from './board.svelte';
  import { Draft } from './draft.svelte';
  import IdentityFields from './IdentityFields.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const draft = new Draft(useBoard());

  async function save(): Promise<void> {
    if (await draft.save()) onclose();
  }
</script>

<Modal title={t('board-title')} {onclose} --modal-width="36rem">
  <div>
    <IdentityFields bind:address={draft.address} bind:name={draft.name} onenter={save} />
    <ErrorMessage reason={draft.refusal} />
    <p class="flavour">
      {t('board-setup-note')}
    </p>
  </div>
  {#snippet actions()}
    <Button variant="primary" onclick={save}>{t('board-save')}</Button>
    <Button onclick={onclose}>{t('button-cancel')}</Button>
  {/snippet}
</Modal>

<style>
  div {
    display: grid;
    gap: 0.7rem;
  }
</style>

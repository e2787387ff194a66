<!-- @component An echo as a share code and as a file. -->
<script lang="ts">
  import type { Export } from '../../../generated/protocol';
  import { t } from '../../../text/messages';
  import Button from '../../../ui/Button.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import { download } from '../../../util/files';

  const { name, shared, onclose }: { name: string; shared: Export; onclose: () => void } = $props();

  let code: HTMLTextAreaElement;
  let outcome: 'untried' | 'copied' | 'refused' = $state('untried');

  async function copy(): Promise<void> {
    code.select();
    try {
      await navigator.clipboard.writeText(shared.share_code);
      outcome = 'copied';
    } catch {
      outcome = 'refused';
    }
  }
</script>

<Modal title={t('hall-export-title', { name })} {onclose} --modal-width="38rem">
  <textarea
    aria-label={t('hall-share-code')}
    rows="7"
    readonly
    value={shared.share_code}
    bind:this={code}></textarea>
  <p class="flavour" role="status">{t('hall-copy-outcome', { outcome })}</p>
  {#snippet actions()}
    <Button variant="primary" onclick={copy}>{t('hall-copy-code')}</Button>
    <Button onclick={() => download('echo_save.json', shared.json)}>{t('hall-save-file')}</Button>
    <Button onclick={onclose}>{t('button-close')}</Button>
  {/snippet}
</Modal>

<style>
  textarea {
    font:
      0.8em/1.3 ui-monospace,
      monospace;
    width: 100%;
    word-break: break-all;
    resize: none;
  }
</style>

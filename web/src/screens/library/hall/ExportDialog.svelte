<!-- @component An echo as a share code and as a file. -->
<script lang="ts">
  import type { Export } from '../../../generated/protocol';
  import Button from '../../../ui/Button.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import { download } from '../../../util/files';

  const { name, shared, onclose }: { name: string; shared: Export; onclose: () => void } = $props();

  let code: HTMLTextAreaElement;
  let outcome = $state('Anyone can duel it, or put it on their throne.');

  async function copy(): Promise<void> {
    code.select();
    try {
      await navigator.clipboard.writeText(shared.share_code);
      outcome = 'The share code is copied.';
    } catch {
      outcome = 'The browser would not copy it. It is selected, for you to copy.';
    }
  }
</script>

<Modal title="Export {name}" {onclose} --modal-width="38rem">
  <textarea aria-label="Share code" rows="7" readonly value={shared.share_code} bind:this={code}
  ></textarea>
  <p class="flavour" role="status">{outcome}</p>
  {#snippet actions()}
    <Button variant="primary" onclick={copy}>Copy code</Button>
    <Button onclick={() => download('echo_save.json', shared.json)}>Save file</Button>
    <Button onclick={onclose}>Close</Button>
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

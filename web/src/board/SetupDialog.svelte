<!-- @component The settings of the public board. -->
<script lang="ts">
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

<Modal title="The public board" {onclose} --modal-width="36rem">
  <div>
    <IdentityFields bind:address={draft.address} bind:name={draft.name} onenter={save} />
    <ErrorMessage reason={draft.refusal} />
    <p class="flavour">
      Nothing is sent to a board until you open its lists or submit a run. A name belongs to the
      first player who uses it there. Clear the address to have no board.
    </p>
  </div>
  {#snippet actions()}
    <Button variant="primary" onclick={save}>Save</Button>
    <Button onclick={onclose}>Cancel</Button>
  {/snippet}
</Modal>

<style>
  div {
    display: grid;
    gap: 0.7rem;
  }
</style>

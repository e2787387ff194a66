<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import BoardConnection from './BoardConnection.svelte';
  import Rankings from './Rankings.svelte';

  /** With a `day`, it opens at that day's list, and with `rules` at that ruleset's. */
  const { day, rules, onclose }: { day?: string; rules?: string; onclose: () => void } = $props();
</script>

<Modal title="Rankings" {onclose} --modal-width="72rem" --modal-height="34rem">
  <BoardConnection {rules}>
    {#snippet children(today, chosen)}<Rankings {today} rules={chosen} {day} />{/snippet}
  </BoardConnection>
  {#snippet actions()}<Button onclick={onclose}>Close</Button>{/snippet}
</Modal>

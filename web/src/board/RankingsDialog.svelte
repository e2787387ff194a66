<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import Gate from './Gate.svelte';
  import Rankings from './Rankings.svelte';

  /** With a `day`, it opens at that day's list, and with `rules` at that ruleset's. */
  const { day, rules, onclose }: { day?: string; rules?: string; onclose: () => void } = $props();
</script>

<Modal title="Rankings" {onclose} --modal-width="72rem" --modal-height="34rem">
  <Gate {rules}>
    {#snippet children(today, chosen)}<Rankings {today} rules={chosen} {day} />{/snippet}
  </Gate>
  {#snippet actions()}<Button onclick={onclose}>Close</Button>{/snippet}
</Modal>

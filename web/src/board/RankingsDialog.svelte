<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import BoardConnection from './BoardConnection.svelte';
  import Rankings from './Rankings.svelte';

  /** Each says which list it opens at. */
  interface Props {
    day?: string;
    rules?: string;
    difficulty?: number;
    onclose: () => void;
  }

  const { day, rules, difficulty, onclose }: Props = $props();
</script>

<Modal title="Rankings" {onclose} --modal-width="72rem" --modal-height="34rem">
  <BoardConnection {rules}>
    {#snippet children(today, chosen)}<Rankings
        {today}
        rules={chosen}
        {day}
        {difficulty}
      />{/snippet}
  </BoardConnection>
  {#snippet actions()}<Button onclick={onclose}>Close</Button>{/snippet}
</Modal>

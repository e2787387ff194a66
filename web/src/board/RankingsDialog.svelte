<script lang="ts">
  import { t } from '../text/messages';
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

<Modal title={t('board-rankings')} {onclose} --modal-width="72rem" --modal-height="34rem">
  <BoardConnection {rules}>
    {#snippet children(today, chosen)}<Rankings
        {today}
        rules={chosen}
        {day}
        {difficulty}
      />{/snippet}
  </BoardConnection>
  {#snippet actions()}<Button onclick={onclose}>{t('button-close')}</Button>{/snippet}
</Modal>

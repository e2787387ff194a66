<!-- @component Asks before something that cannot be undone. The safe answer has the focus. -->
<script lang="ts">
  import { t } from '../text/messages';
  import Button from './Button.svelte';
  import Modal from './Modal.svelte';

  interface Props {
    title: string;
    text: string;
    /** The label of the button that goes ahead. */
    action: string;
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { title, text, action, onconfirm, oncancel }: Props = $props();
</script>

<Modal {title} onclose={oncancel}>
  <p>{text}</p>
  {#snippet actions()}
    <Button onclick={oncancel}>{t('button-cancel')}</Button>
    <Button variant="danger" key="y" onclick={onconfirm}>{action}</Button>
  {/snippet}
</Modal>

<style>
  p {
    font-size: calc(1.15rem * var(--text-scale));
    text-align: center;
  }
</style>

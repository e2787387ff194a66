<!-- @component What an item does, and the question whether to use it. -->
<script lang="ts">
  import type { Card, Usage } from '../generated/protocol';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import RulesText from '../ui/RulesText.svelte';

  interface Props {
    item: Card;
    usage: Usage;
    onuse: () => void;
    /** Without it, the item cannot be thrown away. */
    ondiscard?: () => void;
    onclose: () => void;
  }

  const { item, usage, onuse, ondiscard, onclose }: Props = $props();
</script>

<Modal title={item.name} {onclose}>
  <p><RulesText text={item.text} /></p>
  {#if usage.refusal}<p class="flavour">{usage.refusal}</p>{/if}
  {#snippet actions()}
    {#if usage.refusal === null}<Button variant="primary" onclick={onuse}>
        {t('items-use')}
      </Button>{/if}
    <Button onclick={onclose}>{ondiscard ? t('items-keep') : t('items-not-now')}</Button>
    {#if ondiscard}<Button variant="danger" onclick={ondiscard}>{t('items-discard')}</Button>{/if}
  {/snippet}
</Modal>

<style>
  p {
    font-size: 1.15rem;
    text-align: center;
  }
</style>

<!-- @component Turns the pages of a long list, counted from 0. A short list shows nothing. -->
<script lang="ts">
  import { t } from '../text/messages';
  import Button from './Button.svelte';

  let { page = $bindable(), pages }: { page: number; pages: number } = $props();
</script>

{#if pages > 1}
  <div>
    <Button disabled={page === 0} onclick={() => (page -= 1)}>{t('ui-page-previous')}</Button>
    <span>{t('ui-page', { page: page + 1, pages })}</span>
    <Button disabled={page >= pages - 1} onclick={() => (page += 1)}>{t('ui-page-next')}</Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
  }
</style>

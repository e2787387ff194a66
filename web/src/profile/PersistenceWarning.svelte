<!-- @component While the browser may delete the saves: says so, and leads to the export. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import { isPersistenceRefused } from './persistence';
  import ProfileDialog from './ProfileDialog.svelte';

  let isOpen = $state(false);
</script>

{#if isPersistenceRefused.current}
  <div>
    <Button icon={icons.warning} onclick={() => (isOpen = true)}>{t('profile-risk-button')}</Button>
  </div>
  {#if isOpen}<ProfileDialog onclose={() => (isOpen = false)} />{/if}
{/if}

<style>
  div {
    --button-padding: 0.7rem;
    --button-text: 0.85rem;
    position: absolute;
    /* Below the daily run's card. */
    top: calc(1.5rem + 5.5rem * var(--text-scale));
    right: 1rem;
  }
</style>

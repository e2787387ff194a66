<!-- @component The profile's line in the settings. -->
<script lang="ts">
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import ProfileDialog from './ProfileDialog.svelte';

  let isOpen = $state(false);
</script>

<Button onclick={() => (isOpen = true)}>{t('profile-setting')}</Button>
{#if isOpen}<ProfileDialog onclose={() => (isOpen = false)} />{/if}

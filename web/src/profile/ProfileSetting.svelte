<!-- @component The profile's line in the settings. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import ProfileDialog from './ProfileDialog.svelte';

  let isOpen = $state(false);
</script>

<Button onclick={() => (isOpen = true)}>Export or import your profile</Button>
{#if isOpen}<ProfileDialog onclose={() => (isOpen = false)} />{/if}

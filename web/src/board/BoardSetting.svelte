<!-- @component The board's line in the settings. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { useBoard } from './board.svelte';
  import SetupDialog from './SetupDialog.svelte';

  const board = useBoard();
  let isOpen = $state(false);
</script>

<div>
  <p>
    Public board <span class="flavour">{board.address || 'None: nothing is sent anywhere.'}</span>
  </p>
  <Button aria-label="Change the public board" onclick={() => (isOpen = true)}>Change</Button>
</div>
{#if isOpen}<SetupDialog onclose={() => (isOpen = false)} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.8rem;
    align-items: center;
  }

  span {
    display: block;
    overflow-wrap: anywhere;
  }
</style>

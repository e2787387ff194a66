<!-- @component The board's line in the settings. -->
<script lang="ts">
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import { useBoard } from './board.svelte';
  import SetupDialog from './SetupDialog.svelte';

  const board = useBoard();
  let isOpen = $state(false);
</script>

<div>
  <p>
    {t('board-setting')} <span class="flavour">{board.address || t('board-setting-none')}</span>
  </p>
  <Button aria-label={t('board-change-label')} onclick={() => (isOpen = true)}>
    {t('board-change')}
  </Button>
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

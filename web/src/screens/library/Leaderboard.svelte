<!-- @component The player's own best runs and, once asked for, those on a public board. -->
<script lang="ts">
  import BoardConnection from '../../board/BoardConnection.svelte';
  import Rankings from '../../board/Rankings.svelte';
  import Winners from '../../board/Winners.svelte';
  import { t } from '../../text/messages';
  import ScrollPage from '../../ui/ScrollPage.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import OwnBoard from './OwnBoard.svelte';

  const BOARDS = ['own', 'public', 'winners'] as const;
  const tabs = $derived(BOARDS.map((id) => ({ id, name: t('library-board', { board: id }) })));

  // Always the player's own at first, so that passing by this page sends nothing.
  let selected: (typeof BOARDS)[number] = $state('own');
</script>

<ScrollPage>
  <div><Tabs label={t('library-boards')} {tabs} bind:selected /></div>
  {#if selected === 'own'}
    <OwnBoard />
  {:else}
    <BoardConnection>
      {#snippet children(today, rules)}
        {#if selected === 'public'}<Rankings {today} {rules} />{:else}<Winners {rules} />{/if}
      {/snippet}
    </BoardConnection>
  {/if}
</ScrollPage>

<style>
  div {
    justify-self: center;
    width: min(100%, 43rem);
    border-bottom: 1px solid var(--gold-dim);
    background: #0b090ecc;
  }
</style>

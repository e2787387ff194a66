<!-- @component The player's own best runs and, once asked for, those on a public board. -->
<script lang="ts">
  import BoardConnection from '../../board/BoardConnection.svelte';
  import Rankings from '../../board/Rankings.svelte';
  import Winners from '../../board/Winners.svelte';
  import ScrollPage from '../../ui/ScrollPage.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import OwnBoard from './OwnBoard.svelte';

  const BOARDS = [
    { id: 'own', name: 'Your runs' },
    { id: 'public', name: 'Public board' },
    { id: 'winners', name: 'Winners’ echoes' },
  ] as const;

  // Always the player's own at first, so that passing by this page sends nothing.
  let selected: (typeof BOARDS)[number]['id'] = $state('own');
</script>

<ScrollPage>
  <div><Tabs label="Boards" tabs={BOARDS} bind:selected /></div>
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

<!-- @component One entry of the leaderboard, with every digit and its modifier stack. -->
<script lang="ts">
  import { STANDINGS, titled } from '../../board/standings';
  import SubmitButton from '../../board/SubmitButton.svelte';
  import type { BoardEntry } from '../../generated/protocol';
  import ModifierStack from '../../items/ModifierStack.svelte';
  import WatchButton from '../../replay/WatchButton.svelte';
  import ScoreSheet from '../../report/ScoreSheet.svelte';
  import Button from '../../ui/Button.svelte';
  import FactList from '../../ui/FactList.svelte';
  import Modal from '../../ui/Modal.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';
  import { exact, place } from '../../text/format';
  import { day } from '../../text/time';

  const { entry, onclose }: { entry: BoardEntry; onclose: () => void } = $props();
  const hasEnded = $derived(!['in_progress', 'interrupted'].includes(entry.standing));
</script>

<Modal title={titled(entry)} {onclose} --modal-width="54rem">
  <div class="columns">
    <div class="figures">
      <FactList
        facts={[
          ['Archetype', entry.archetype.name],
          ['Difficulty', exact(entry.difficulty)],
          [STANDINGS[entry.standing], place({ cycle: entry.cycle, floor: entry.score.floor })],
          ['Date', day(entry.updated_at)],
          ['Total damage', exact(entry.score.damage)],
          ['Highest hand', exact(entry.best_hand)],
        ]}
      />
      <TitledPanel title="Score"><ScoreSheet score={entry.score} /></TitledPanel>
    </div>
    <TitledPanel title="Modifiers">
      <ModifierStack modifiers={entry.modifiers} spelled />
    </TitledPanel>
  </div>
  {#snippet actions()}
    {#if hasEnded}<WatchButton run={entry.run} /><SubmitButton run={entry.run} />{/if}
    <Button onclick={onclose}>Close</Button>{/snippet}
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 1rem;
  }

  .figures {
    display: grid;
    gap: 0.8rem;
    align-content: start;
  }
</style>

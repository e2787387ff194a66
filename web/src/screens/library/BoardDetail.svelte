<!-- @component One entry of the leaderboard, with every digit and its modifier stack. -->
<script lang="ts">
  import { standingName, titled } from '../../board/standings';
  import SubmitButton from '../../board/SubmitButton.svelte';
  import type { BoardEntry } from '../../generated/protocol';
  import ModifierStack from '../../items/ModifierStack.svelte';
  import WatchButton from '../../replay/WatchButton.svelte';
  import ScoreSheet from '../../report/ScoreSheet.svelte';
  import { exact } from '../../text/format';
  import { t } from '../../text/messages';
  import { place } from '../../text/phrases';
  import Button from '../../ui/Button.svelte';
  import FactList from '../../ui/FactList.svelte';
  import Modal from '../../ui/Modal.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';
  import { day } from '../../text/time';

  const { entry, onclose }: { entry: BoardEntry; onclose: () => void } = $props();
  const hasEnded = $derived(!['in_progress', 'interrupted'].includes(entry.standing));
</script>

<Modal title={titled(entry)} {onclose} --modal-width="54rem">
  <div class="columns">
    <div class="figures">
      <FactList
        facts={[
          [t('library-archetype'), entry.archetype.name],
          [t('library-difficulty'), exact(entry.difficulty)],
          [standingName(entry.standing), place({ cycle: entry.cycle, floor: entry.score.floor })],
          [t('library-date'), day(entry.updated_at)],
          [t('library-total-damage'), exact(entry.score.damage)],
          [t('library-highest-hand'), exact(entry.best_hand)],
        ]}
      />
      <TitledPanel title={t('report-score')}><ScoreSheet score={entry.score} /></TitledPanel>
    </div>
    <TitledPanel title={t('library-modifiers')}>
      <ModifierStack modifiers={entry.modifiers} spelled />
    </TitledPanel>
  </div>
  {#snippet actions()}
    {#if hasEnded}<WatchButton run={entry.run} /><SubmitButton run={entry.run} />{/if}
    <Button onclick={onclose}>{t('button-close')}</Button>{/snippet}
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

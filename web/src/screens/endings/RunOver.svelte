<!-- @component The victory, defeat, duel and score screens. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import { hallOfAct } from '../../art/scenery/halls';
  import SubmitButton from '../../board/SubmitButton.svelte';
  import NextGoal from '../../career/NextGoal.svelte';
  import type { View } from '../../generated/protocol';
  import WatchButton from '../../replay/WatchButton.svelte';
  import RunReport from '../../report/RunReport.svelte';
  import { verdictOf } from '../../report/wording';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import type { LibraryPage } from '../library/pages';
  import EndingLayout from './EndingLayout.svelte';

  interface Props {
    view: Extract<View, { screen: 'run_over' }>;
    onNewRun: () => void;
    onbrowse: (page: LibraryPage) => void;
  }

  const { view, onNewRun, onbrowse }: Props = $props();
  const session = useSession();

  const { record, succession, run, deeds, next_goal: goal } = $derived(view);
  const kindOfPractice = $derived(run?.is_sandbox ? 'sandbox' : 'duel');
  const practice = $derived(run?.is_duel ? kindOfPractice : undefined);
  const { triumphant } = $derived(verdictOf(record, practice));

  const hall = $derived(triumphant || run?.room === 'curse' ? 'throne' : hallOfAct(run?.act ?? 1));
</script>

{#snippet career()}<NextGoal {goal} {deeds} />{/snippet}

<EndingLayout {hall} cycle={record.cycle} dust={triumphant ? 'gold' : 'iron'}>
  <RunReport
    {record}
    {succession}
    {practice}
    {hall}
    lead={goal || deeds.length > 0 ? career : undefined}
  />
  {#snippet actions()}
    <Button variant="primary" icon={icons.dice} key="n" onclick={onNewRun}>
      {t('endings-new-run')}
    </Button>
    {#if practice === 'duel'}
      <Button icon={icons.throne} key="h" onclick={() => onbrowse('hall')}>
        {t('endings-hall')}
      </Button>
    {:else if !practice}
      <Button icon={icons.skills} key="s" onclick={() => onbrowse('skills')}>
        {t('endings-skill-tree')}
      </Button>
      <WatchButton run={record.id} />
      <SubmitButton run={record.id} />
    {/if}
    <Button icon={icons.leaderboard} key="l" onclick={() => onbrowse('leaderboard')}>
      {t('endings-leaderboard')}
    </Button>
    <Button icon={icons.emblem} key="t" onclick={() => session.send({ type: 'to_title' })}>
      {t('endings-to-title')}
    </Button>
  {/snippet}
</EndingLayout>

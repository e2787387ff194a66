<!-- @component The victory, defeat, duel and score screens. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import { hallOfAct } from '../../art/scenery/halls';
  import SubmitButton from '../../board/SubmitButton.svelte';
  import type { RunRecordView } from '../../generated/protocol';
  import WatchButton from '../../replay/WatchButton.svelte';
  import RunReport from '../../report/RunReport.svelte';
  import { verdictOf } from '../../report/wording';
  import { useSession } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import type { LibraryPage } from '../library/pages';
  import EndingLayout from './EndingLayout.svelte';

  interface Props {
    record: RunRecordView;
    succession: string | null;
    isDuel: boolean;
    onNewRun: () => void;
    onbrowse: (page: LibraryPage) => void;
  }

  const { record, succession, isDuel, onNewRun, onbrowse }: Props = $props();
  const session = useSession();

  const { triumphant } = $derived(verdictOf(record, isDuel));
  const run = $derived(session.view?.run);
  const hall = $derived(triumphant || run?.room === 'curse' ? 'throne' : hallOfAct(run?.act ?? 1));
</script>

<EndingLayout {hall} cycle={record.cycle} dust={triumphant ? 'gold' : 'iron'}>
  <RunReport {record} {succession} {isDuel} {hall} />
  {#snippet actions()}
    <Button variant="primary" icon={icons.dice} key="n" onclick={onNewRun}>New run</Button>
    {#if isDuel}
      <Button icon={icons.throne} key="h" onclick={() => onbrowse('hall')}>Hall of Echoes</Button>
    {:else}
      <Button icon={icons.skills} key="s" onclick={() => onbrowse('skills')}>Skill tree</Button>
      <WatchButton run={record.id} />
      <SubmitButton run={record.id} />
    {/if}
    <Button icon={icons.leaderboard} key="l" onclick={() => onbrowse('leaderboard')}>
      Leaderboard
    </Button>
    <Button icon={icons.emblem} key="t" onclick={() => session.send({ type: 'to_title' })}>
      Title
    </Button>
  {/snippet}
</EndingLayout>

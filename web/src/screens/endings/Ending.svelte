<!-- @component The screens at the end of a run, or of one of its Cycles. -->
<script lang="ts">
  import type { View } from '../../generated/protocol';
  import type { LibraryPage } from '../library/pages';
  import CycleScreen from './CycleScreen.svelte';
  import EndlessPrompt from './EndlessPrompt.svelte';
  import RunOver from './RunOver.svelte';

  interface Props {
    view: View;
    onNewRun: () => void;
    onlibrary: (page: LibraryPage) => void;
  }

  const { view, onNewRun, onlibrary }: Props = $props();
</script>

{#if view.screen === 'run_over'}
  <RunOver {view} {onNewRun} onbrowse={onlibrary} />
{:else if view.run && view.screen === 'endless_prompt'}
  <EndlessPrompt prompt={view.prompt} run={view.run} name={view.profile.name} />
{:else if view.run && view.screen === 'modifier_choice'}
  <CycleScreen choice={view.choice} run={view.run} />
{:else if view.run && view.screen === 'cycle_complete'}
  <CycleScreen choice={view.choice} summary={view.summary} run={view.run} />
{/if}

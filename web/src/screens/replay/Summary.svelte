<!-- @component How a replay's run ended, and why it cannot be stepped if it cannot. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import type { ReplayView } from '../../generated/protocol';
  import Route from '../../report/Route.svelte';
  import RunReport from '../../report/RunReport.svelte';
  import { paragraph, t } from '../../text/messages';
  import Notice from '../../ui/Notice.svelte';
  import ScrollPage from '../../ui/ScrollPage.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';

  const { replay }: { replay: ReplayView } = $props();
  const { summary, unplayable } = $derived(replay);
</script>

<div>
  <Backdrop hall={summary.won ? 'throne' : 'ossuary'} dimmed />
  <ScrollPage>
    {#if unplayable}
      <Notice icon={icons.warning} title={t('replay-unplayable')}>
        {paragraph([unplayable.message, t('replay-unchecked')])}
      </Notice>
    {/if}
    <RunReport record={summary} />
    {#if summary.floors.length > 0}
      <TitledPanel title={t('report-route')}><Route floors={summary.floors} /></TitledPanel>
    {/if}
  </ScrollPage>
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
</style>

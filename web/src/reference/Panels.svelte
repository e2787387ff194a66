<script lang="ts">
  import { onKey, onKeyAnywhere } from '../input/shortcut';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import { t } from '../text/messages';
  import CombatLog from './CombatLog.svelte';
  import HandChart from './HandChart.svelte';
  import Help from './Help.svelte';
  import { panels } from './open-panel.svelte';

  const DIALOGS = { settings: SettingsDialog, help: Help, hands: HandChart, log: CombatLog };

  function toggleHelp(): void {
    if (panels.shown.includes('help')) panels.close('help');
    else panels.open('help');
  }
</script>

<div
  {@attach onKey(',', () => panels.open('settings'), t('settings-title'))}
  {@attach onKeyAnywhere('?', toggleHelp, t('reference-help'))}
>
  {#each panels.shown as panel (panel)}
    {const Dialog = DIALOGS[panel]}
    <Dialog onclose={() => panels.close(panel)} />
  {/each}
</div>

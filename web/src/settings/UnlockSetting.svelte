<!-- @component The switch that opens all content and every difficulty. The profile keeps it. -->
<script lang="ts">
  import { liveQuery } from '../session/live-query.svelte';
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';
  import Switch from './Switch.svelte';

  const session = useSession();
  const query = liveQuery(() => ({ type: 'career' }));
  let isOn = $derived(query.reply?.career?.unlocks_all ?? false);

  async function turn(on: boolean): Promise<void> {
    isOn = on;
    if (!(await session.send({ type: 'unlock_all', on }))) isOn = !on;
  }
</script>

<Switch label={t('settings-unlock')} note={t('settings-unlock-note')} bind:on={() => isOn, turn} />

<!-- @component Has Back close the top layer, and the start of a run close them all. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { BackHistory } from '../input/back-history';
  import { layers } from '../input/layers.svelte';
  import { useSession, type Outcome } from '../session/session.svelte';

  const STARTS = ['new_run', 'new_daily_run', 'duel'];

  const session = useSession();
  const backHistory = new BackHistory(history, layers);

  function closeOnRunStart({ type, command }: Outcome): void {
    if (type === 'accepted' && STARTS.includes(command.type)) layers.closeAll();
  }

  onMount(() => session.listen(closeOnRunStart));
  $effect(() => backHistory.extend());
</script>

<svelte:window onpopstate={() => backHistory.follow()} />

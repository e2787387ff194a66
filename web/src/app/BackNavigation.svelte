<!-- @component Closes the top layer on the browser's Back, and every layer when a run starts. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { BackHistory } from '../input/back-history';
  import { layers } from '../input/layers.svelte';
  import { useSession, type Outcome } from '../session/session.svelte';

  const STARTS = ['new_run', 'new_daily_run', 'new_sandbox', 'duel'];

  const session = useSession();
  const backHistory = new BackHistory(history, layers);

  function closeOnRunStart({ type, command }: Outcome): void {
    if (type === 'accepted' && STARTS.includes(command.type)) layers.closeAll();
  }

  onMount(() => session.listen(closeOnRunStart));
  $effect(() => backHistory.extend());
</script>

<svelte:window onpopstate={() => backHistory.follow()} />

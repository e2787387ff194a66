<!-- @component Has Back close the top layer, and the start of a run close them all. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { BackTrail } from '../input/back-trail';
  import { layers } from '../input/layers.svelte';
  import { useSession, type Outcome } from '../session/session.svelte';

  const STARTS = ['new_run', 'new_daily_run', 'duel'];

  const session = useSession();
  const trail = new BackTrail(history, layers);

  function clearTheWay({ type, command }: Outcome): void {
    if (type === 'accepted' && STARTS.includes(command.type)) layers.closeAll();
  }

  onMount(() => session.listen(clearTheWay));
  $effect(() => trail.extend());
</script>

<svelte:window onpopstate={() => trail.follow()} />

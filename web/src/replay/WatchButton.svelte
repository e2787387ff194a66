<!-- @component Opens the replay of one of the player's own runs. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import { useActiveReplay } from './active-replay.svelte';

  const { run }: { run: number } = $props();
  const activeReplay = useActiveReplay();
</script>

<Button icon={icons.play} key="w" onclick={() => activeReplay.open({ run })}>
  {t('replay-watch')}
</Button>

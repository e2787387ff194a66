<!-- @component Opens the replay of one of the player's own runs. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import Button from '../ui/Button.svelte';
  import { useTheatre } from './theatre.svelte';

  const { run }: { run: number } = $props();
  const theatre = useTheatre();
</script>

<Button icon={icons.play} key="w" onclick={() => theatre.open({ run })}>Watch</Button>

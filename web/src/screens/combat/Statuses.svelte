<script lang="ts">
  import { icons } from '../../art/icons';
  import { STATUS_TINTS } from '../../art/tints';
  import type { StatusView } from '../../generated/protocol';
  import { compact } from '../../text/format';
  import Badge from './Badge.svelte';

  const { statuses }: { statuses: StatusView[] } = $props();
</script>

{#each statuses.filter(({ stacks }) => stacks > 0) as { status, stacks, name, text } (status)}
  <Badge
    icon={icons[status]}
    tint={STATUS_TINTS[status]}
    figure={compact(stacks)}
    tip={{ title: name, text }}
  />
{/each}

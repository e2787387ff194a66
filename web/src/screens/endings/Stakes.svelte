<!-- @component The score for stopping now, beside the score for falling at once. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import type { CycleSummary } from '../../generated/protocol';
  import { workingsOf } from '../../report/wording';
  import Figures from '../../ui/Figures.svelte';

  const { summary }: { summary: CycleSummary } = $props();
  const falling = $derived(summary.score_for_falling);
</script>

<Figures
  figures={[
    {
      name: 'Score if you stop',
      amount: summary.score_for_stopping.total,
      icon: icons.victory,
      text: workingsOf(summary.score_for_stopping),
    },
    {
      name: `If you fall on floor ${falling.floor}`,
      amount: falling.total,
      icon: icons.defeat,
      text: workingsOf(falling),
    },
  ]}
/>

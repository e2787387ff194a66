<!-- @component The score for stopping now, beside the score for falling at once. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import type { CycleSummary } from '../../generated/protocol';
  import { scoreBreakdown } from '../../report/wording';
  import { t } from '../../text/messages';
  import StatTiles from '../../ui/StatTiles.svelte';

  const { summary }: { summary: CycleSummary } = $props();
  const falling = $derived(summary.score_for_falling);
</script>

<StatTiles
  figures={[
    {
      name: t('endings-score-if-stopping'),
      amount: summary.score_for_stopping.total,
      icon: icons.victory,
      text: scoreBreakdown(summary.score_for_stopping),
    },
    {
      name: t('endings-score-if-falling', { floor: falling.floor }),
      amount: falling.total,
      icon: icons.defeat,
      text: scoreBreakdown(falling),
    },
  ]}
/>

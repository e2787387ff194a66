<!-- @component A score with its arithmetic. -->
<script lang="ts">
  import type { RunScore } from '../generated/protocol';
  import { exact } from '../text/format';
  import { t } from '../text/messages';
  import FactList from '../ui/FactList.svelte';

  const { score }: { score: RunScore } = $props();
</script>

<FactList
  facts={[
    [
      t('report-score-cycles', { count: score.cycles_cleared, each: score.per_cycle }),
      exact(score.cycle_points),
    ],
    [
      t('report-score-floors', { floor: score.floor, each: score.per_floor }),
      exact(score.floor_points),
    ],
    [
      t('report-score-damage', { damage: score.damage, divisor: score.damage_divisor }),
      exact(score.damage_points),
    ],
  ]}
/>
<p role="group" aria-label={t('report-total-score')}>
  <span>{t('report-total')}</span> <b>{exact(score.total)}</b>
</p>

<style>
  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    border-top: 1px solid var(--gold-dim);
    color: var(--gold);
  }

  b {
    font-size: 1.7rem;
  }
</style>

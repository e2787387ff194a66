<!-- @component A score with its arithmetic. -->
<script lang="ts">
  import type { RunScore } from '../generated/protocol';
  import FactList from '../ui/FactList.svelte';
  import { counted, exact } from '../text/format';

  const { score }: { score: RunScore } = $props();
</script>

<FactList
  facts={[
    [
      `${counted(score.cycles_cleared, 'Cycle')} cleared × ${exact(score.per_cycle)}`,
      exact(score.cycle_points),
    ],
    [`Floor ${score.floor} × ${exact(score.per_floor)}`, exact(score.floor_points)],
    [`${exact(score.damage)} damage ÷ ${exact(score.damage_divisor)}`, exact(score.damage_points)],
  ]}
/>
<p role="group" aria-label="Total score"><span>Total</span> <b>{exact(score.total)}</b></p>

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

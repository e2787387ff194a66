<!-- @component The debug overlay: an enemy's base figures and how the act and the Cycle scale them. -->
<script lang="ts">
  import type { Scaling } from '../../generated/protocol';
  import { exact, inPercent } from '../../text/format';
  import { marked, t } from '../../text/messages';
  import BoldMarks from '../../ui/BoldMarks.svelte';

  const { scaling }: { scaling: Scaling } = $props();
  const { base, scaled } = $derived(scaling);

  function change(from: number, to: number): string {
    return marked('combat-scaling-change', { base: exact(from), scaled: to });
  }
</script>

<dl aria-label={t('combat-scaling')}>
  <dt>{t('combat-scaling-hp')}</dt>
  <dd>
    {exact(base.hp)} × {exact(scaling.act_hp_mult)} × {inPercent(scaling.cycle_hp_percent)} ≈
    <b>{exact(scaled.hp)}</b>
  </dd>
  <dt>{t('combat-scaling-damage')}</dt>
  <dd>
    {exact(base.damage)} + {exact(scaling.act_damage_bonus)} + {exact(scaling.cycle_damage_bonus)} =
    <b>{exact(scaled.damage)}</b>
  </dd>
  <dt>{t('combat-scaling-turn-limit')}</dt>
  <dd><BoldMarks text={change(base.turn_limit, scaled.turn_limit)} /></dd>
  <dt>{t('combat-scaling-gold')}</dt>
  <dd><BoldMarks text={change(base.gold, scaled.gold)} /></dd>
</dl>

<style>
  dl {
    position: absolute;
    inset: auto 0 5rem;
    z-index: 2;
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--gold-dim);
    background: var(--panel);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  dt {
    color: var(--gold);
  }
</style>

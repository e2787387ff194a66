<!-- @component The debug overlay: an enemy's base figures and how the act and the Cycle scale them. -->
<script lang="ts">
  import type { Scaling } from '../../generated/protocol';
  import { exact } from '../../text/format';

  const { scaling }: { scaling: Scaling } = $props();
  const { base, scaled } = $derived(scaling);
</script>

<dl aria-label="Scaling">
  <dt>HP</dt>
  <dd>
    {exact(base.hp)} × {scaling.act_hp_mult} × {exact(scaling.cycle_hp_percent)}% ≈
    <b>{exact(scaled.hp)}</b>
  </dd>
  <dt>Damage</dt>
  <dd>
    {exact(base.damage)} + {exact(scaling.act_damage_bonus)} + {exact(scaling.cycle_damage_bonus)} =
    <b>{exact(scaled.damage)}</b>
  </dd>
  <dt>Turn limit</dt>
  <dd>{base.turn_limit}, now <b>{scaled.turn_limit}</b></dd>
  <dt>Gold</dt>
  <dd>{exact(base.gold)}, now <b>{exact(scaled.gold)}</b></dd>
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

<script lang="ts">
  import { icons } from '../../art/icons';
  import type { CombatView, RunView } from '../../generated/protocol';
  import { promised } from '../../narration/promised';
  import { useSession } from '../../session/session.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { compact } from '../../text/format';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import { termTip } from '../../ui/codex-lookup';
  import { toasts } from '../../ui/toasts.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import type { Plan } from './plan.svelte';

  const { combat, run, plan }: { combat: CombatView; run: RunView; plan: Plan } = $props();
  const session = useSession();

  const damage = $derived(plan.offer ? promised(plan.played(plan.offer)).damage : 0);

  const jammed = $derived(combat.interference.some(({ kind }) => kind === 'jam'));

  function reroll(): void {
    if (combat.rerolls_left === 0) toasts.warn(t('combat-no-rerolls'));
    else void session.send({ type: 'reroll', hold: plan.held });
  }

  function parry(): void {
    if (plan.canParry) plan.toggleParry();
    else toasts.warn(t('combat-no-parry'));
  }

  function strike(): void {
    const { offer, target, parry } = plan;
    if (offer) void session.send({ type: 'score', hand: offer.hand, target, parry });
  }
</script>

<div class="actions">
  <div class="reroll">
    <Spot name={spots.reroll}>
      <Button
        icon={jammed ? icons.jam : icons.reroll}
        key="r"
        keyLabel={t('combat-reroll')}
        aria-disabled={combat.rerolls_left === 0}
        onclick={reroll}
        {@attach jammed && tooltip(() => termTip(session.codex, 'jam'))}
      >
        {t('combat-reroll')} <b>{combat.rerolls_left}</b>
      </Button>
    </Spot>
  </div>
  <Button
    icon={icons.parry}
    key="p"
    keyLabel={t('combat-key-parry')}
    aria-disabled={!plan.canParry}
    aria-pressed={plan.parry}
    onclick={parry}
    {@attach tooltip(() => termTip(session.codex, 'parry'))}
  >
    {t('combat-parry')} <b>{run.parries}</b>
  </Button>
  <div class="strike">
    <Button variant="primary" key="s" keyLabel={t('combat-strike')} onclick={strike}>
      {t('combat-strike')} <b class={{ stale: session.playback.playing }}>{compact(damage)}</b>
    </Button>
  </div>
</div>

<style>
  .actions {
    --button-padding: 0.5rem;
    display: grid;
    grid-template-rows: 3.4rem 2.9rem 4.6rem;
    gap: 0.8rem;
    align-content: center;
    height: 100%;
  }

  .actions :global([aria-pressed='true']) {
    border-color: var(--block);
    background: linear-gradient(#2f6cab, #173a6b);
    box-shadow: 0 0 0 0.12rem var(--block);
  }

  .reroll,
  .reroll :global(.spot) {
    display: grid;
  }

  .stale {
    opacity: 0;
  }

  .strike {
    --button-text: 1.45rem;
    display: grid;
  }

  @media (orientation: portrait) {
    .actions {
      --button-padding: 0.2rem;
      --button-text: 0.92rem;
      grid-template: 100% / minmax(max-content, 1fr) minmax(max-content, 1fr) 1.25fr;
      gap: 0.35rem;
    }
    .actions :global(kbd) {
      display: none;
    }
    .strike {
      --button-text: 1.15rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .actions {
      --button-text: 0.95rem;
      --button-padding: 0.2rem;
      grid-template-rows: repeat(3, minmax(0, 1fr));
      gap: 0.45rem;
    }
    .strike {
      --button-text: 1.15rem;
    }
  }
</style>

<!-- @component The line under the dice: what is being waited for, or else the holds, the knack and the combo. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { itemTint } from '../../art/item-tint';
  import type { CombatView, RunView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { useSession } from '../../session/session.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import KnackButton from './KnackButton.svelte';
  import type { Plan } from './plan.svelte';
  import { useTargeting } from './targeting.svelte';

  const { combat, run, plan }: { combat: CombatView; run: RunView; plan: Plan } = $props();
  const session = useSession();
  const targeting = useTargeting();
</script>

<div class="line">
  {#if session.behind}
    {#if session.stage.curseThrow}<b class="curse">The Curse rolls.</b>{/if}
    <span class="flavour">{session.isReplay ? '' : 'Any tap, click or key skips ahead.'}</span>
  {:else if targeting.item}
    <b class="prompt" role="status">
      {targeting.item.name}: choose {targeting.wants === 'die' ? 'a die' : 'an enemy'}.
    </b>
    {#if targeting.wants === 'target'}
      <button
        type="button"
        onclick={() => targeting.pickTarget(plan.target)}
        {@attach shortcut('t', 'Use it on the target')}
      >
        The target <KeyCap key="t" />
      </button>
    {/if}
    <button type="button" onclick={() => targeting.cancel()} {@attach shortcut('Escape')}>
      Cancel <KeyCap key="Escape" />
    </button>
  {:else}
    {#if combat.rerolls_left > 0}
      <button
        type="button"
        onclick={() => plan.holdHand()}
        {@attach shortcut('h', 'Hold the dice of the chosen hand')}
        {@attach tooltip(() => ({
          title: 'Hold the hand',
          text: 'Holds the dice of the chosen hand. Click a die to hold or release it.',
        }))}
      >
        Hold <b>{plan.holdsUsed}/{combat.hold_limit}</b>
        <KeyCap key="h" />
      </button>
    {/if}
    {#if run.knack}<KnackButton knack={run.knack} tint={run.archetype.tint} />{/if}
    {#if combat.combo && !session.playback.playing}
      {const combo = $derived(combat.combo)}
      <WithTooltip
        tip={{
          title: combo.name,
          kind: 'Combo',
          text: combo.text,
          note: 'Triggers with whatever hand you score.',
        }}
      >
        <span class="combo">
          <Icon name={combo.icon} tint={itemTint(combo)} />
          <b>{combo.name}:</b>
          <RulesText text={combo.text} />
        </span>
      </WithTooltip>
    {/if}
  {/if}
</div>

<style>
  .line {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: center;
    height: 100%;
    font-size: calc(1rem * var(--text-scale));
  }

  button {
    flex: none;
    padding: 0.15rem 0.6rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background: #08050ab3;
  }
  button:hover {
    border-color: var(--gold);
  }

  .prompt {
    color: var(--heal);
  }
  .curse {
    color: #b9fbff;
  }
  .combo {
    display: -webkit-box;
    align-content: center;
    overflow: clip;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.05;
    text-align: left;
  }
  .combo b {
    color: var(--gold);
  }

  @media (orientation: portrait) {
    .line {
      font-size: calc(0.85rem * var(--text-scale));
    }
    .line :global(button) {
      min-height: 2.95rem;
    }
  }
</style>

<!-- @component The line under the dice: what is being waited for, or else the holds, the knack and the combo. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { itemTint } from '../../art/item-tint';
  import type { CombatView, RunView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { useSession } from '../../session/session.svelte';
  import { marked, t } from '../../text/messages';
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
    {#if session.stage.curseThrow}<b class="curse">{t('combat-curse-rolls')}</b>{/if}
    <span class="flavour">{session.isReplay ? '' : t('combat-skip-ahead')}</span>
  {:else if targeting.item}
    {const name = $derived(targeting.item.name)}
    <b class="prompt" role="status">
      {targeting.wants === 'die'
        ? t('combat-choose-die', { name })
        : t('combat-choose-enemy', { name })}
    </b>
    {#if targeting.wants === 'target'}
      <button
        type="button"
        onclick={() => targeting.pickTarget(plan.target)}
        {@attach shortcut('t', t('combat-key-use-on-target'))}
      >
        {t('combat-the-target')}
        <KeyCap key="t" />
      </button>
    {/if}
    <button type="button" onclick={() => targeting.cancel()} {@attach shortcut('Escape')}>
      {t('button-cancel')}
      <KeyCap key="Escape" />
    </button>
  {:else}
    {#if combat.rerolls_left > 0}
      <button
        type="button"
        onclick={() => plan.holdHand()}
        {@attach shortcut('h', t('combat-key-hold-hand'))}
        {@attach tooltip(() => ({
          title: t('combat-hold-title'),
          text: marked('combat-hold-tip'),
        }))}
      >
        {t('combat-hold')} <b>{plan.holdsUsed}/{combat.hold_limit}</b>
        <KeyCap key="h" />
      </button>
    {/if}
    {#if run.knack}<KnackButton knack={run.knack} tint={run.archetype.tint} />{/if}
    {#if combat.combo && !session.playback.playing}
      {const combo = $derived(combat.combo)}
      <WithTooltip
        tip={{
          title: combo.name,
          kind: t('combat-combo'),
          text: combo.text,
          note: t('combat-combo-note'),
        }}
      >
        <span class="combo" data-overflows>
          <Icon name={combo.icon} tint={itemTint(combo)} />
          <b>{t('combat-combo-name', { name: combo.name })}</b>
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

<!-- @component What rerolling around the held dice may bring, and the Hint that holds the best ones. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import type { CombatView, OddsView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { useSession } from '../../session/session.svelte';
  import { compact } from '../../text/format';
  import { mark } from '../../text/marks';
  import { figure, marked, paragraph, t } from '../../text/messages';
  import BoldMarks from '../../ui/BoldMarks.svelte';
  import { handName } from '../../ui/codex-lookup';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { type Toast, toasts } from '../../ui/toasts.svelte';
  import type { Tip } from '../../ui/tooltip.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import { chanceLabel, oddsOfHolding, prospects } from './odds';
  import type { Plan } from './plan.svelte';

  const { combat, plan }: { combat: CombatView; plan: Plan } = $props();
  const session = useSession();
  const { preferences, playback } = session;

  /** Hands likelier than this are listed only in the tooltip. */
  const NEARLY_SURE = 0.99;

  let odds: OddsView | undefined = $state.raw();
  let lastHint: Toast | undefined;

  const roll = $derived(`${combat.turn}/${combat.rerolls_left}`);

  const target = $derived(plan.target);
  const crowned = $derived(Boolean(combat.enemies[target]?.crown));
  const hold = $derived(odds && oddsOfHolding(odds, plan.held));
  const hands = $derived(
    (hold ? prospects(hold) : []).map(({ hand, chance }) => ({
      hand,
      name: handName(session.codex, hand),
      chance,
    })),
  );
  const chancesTip: Tip = $derived({
    title: t('combat-chances-title'),
    text: hands.map(chanceLine).join('\n'),
    note: t('combat-chances-note'),
  });

  $effect(() => {
    odds = undefined;
    if (playback.playing || combat.rerolls_left === 0) return;
    let isWanted = true;
    void session.peek({ type: 'odds', target }).then((reply) => {
      if (isWanted) odds = reply?.odds;
    });
    return () => (isWanted = false);
  });

  function chanceLine({ name, chance }: { name: string; chance: number }): string {
    return marked('labelled', { label: name, value: mark(chanceLabel(chance), 'number') });
  }

  function counsel({ best_hold }: OddsView): string {
    if (best_hold === null) return t('combat-hint-score');
    return best_hold.length > 0 ? t('combat-hint-reroll-rest') : t('combat-hint-reroll-all');
  }

  async function hint(): Promise<void> {
    const advice = odds ?? (await session.peek({ type: 'odds', target }))?.odds;
    if (!advice) return;
    plan.holdOnly(advice.best_hold ?? []);
    const { caveat } = advice;
    const text = paragraph([counsel(advice), caveat && t('combat-hint-estimate'), caveat]);
    lastHint = { title: t('combat-hint-title'), text, icon: icons.hint };
    toasts.show(lastHint);
  }

  // A hint is for one roll, and would mislead over the next.
  $effect(() => {
    void roll;
    return () => lastHint && toasts.hide(lastHint);
  });
</script>

<div class="odds" data-part="odds" role="group" aria-label={t('combat-odds')}>
  {#if preferences.odds.current && odds && hold}
    {const estimated = $derived(Boolean(odds.caveat))}
    {const expected = $derived(figure(Math.round(hold.expected_damage * 10) / 10, compact))}
    {const standing = $derived(figure(odds.standing_damage, compact))}
    <WithTooltip
      tip={{
        title: t('combat-odds-title', { estimated }),
        text: paragraph([marked('combat-odds-tip'), marked('combat-odds-left-out', { crowned })]),
        note: odds.caveat,
      }}
    >
      <span class="expected">
        <BoldMarks
          text={marked('combat-odds-reroll', { damage: expected, estimated })}
          tone={hold.expected_damage > odds.standing_damage ? 'heal' : 'text'}
        />
        <span class="now">
          <BoldMarks text={marked('combat-odds-now', { damage: standing })} tone="text" />
        </span>
      </span>
    </WithTooltip>
    <div class="chances">
      <WithTooltip tip={chancesTip}>
        <span class="hands" data-overflows>
          {#each hands.filter(({ chance }) => chance < NEARLY_SURE) as { hand, name, chance } (hand)}
            <span>{name} <b>{chanceLabel(chance)}</b></span>
          {/each}
          <span class="all">{t('combat-chances')}</span>
        </span>
      </WithTooltip>
    </div>
  {:else if combat.rerolls_left === 0 && !playback.playing}
    <span class="flavour">{t('combat-odds-no-rerolls')}</span>
  {/if}
  {#if preferences.hint.current && !session.isReplay}
    <button
      type="button"
      disabled={combat.rerolls_left === 0}
      onclick={hint}
      {@attach shortcut('n', t('combat-key-hint'))}
    >
      <Icon name={icons.hint} />
      {t('combat-hint')}
      <KeyCap key="n" />
    </button>
  {/if}
</div>

<style>
  .odds {
    display: flex;
    gap: 1.4rem;
    align-items: center;
    height: 1.9rem;
    padding: 0 max(1rem, 50% - 45rem);
    border-top: 1px solid var(--gold-dim);
    background: linear-gradient(#0a080d, #050407);
    color: var(--text-dim);
    font-size: calc(1rem * var(--text-scale));
    white-space: nowrap;
  }

  .expected {
    min-width: 16.6rem;
    text-align: left;
  }
  b {
    color: var(--text);
  }
  .chances {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  /* Hands that do not fit wrap out of sight; the tooltip lists them all. */
  .hands {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2rem;
    height: 1.7rem;
    overflow: clip;
    line-height: 1.7rem;
  }
  .all {
    display: none;
  }
  .all:only-child {
    display: inline;
  }

  button {
    height: 100%;
    margin-left: auto;
    color: var(--gold);
    outline-offset: -0.15rem;
  }
  button:disabled {
    opacity: 0.4;
    cursor: not-allowed;
  }

  @media (orientation: portrait) {
    .odds {
      gap: 0.6rem;
      height: 3.05rem;
      padding: 0 0.5rem;
      font-size: calc(0.88rem * var(--text-scale));
    }
    .odds :global(button) {
      min-width: 2.95rem;
      height: 2.95rem;
    }
    .expected {
      min-width: 0;
      line-height: 1.3rem;
    }
    .now {
      display: block;
    }
    .hands {
      height: 2.6rem;
      line-height: 1.3rem;
    }
    .hands span {
      overflow: clip;
    }
    .odds :global(kbd) {
      display: none;
    }
  }
</style>

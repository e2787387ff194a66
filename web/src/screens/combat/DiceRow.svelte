<!-- @component The dice on the table: the player's, or The Curse's while it rolls. -->
<script lang="ts">
  import Die from '../../art/dice/Die.svelte';
  import { PLAIN_FACES } from '../../art/dice/faces';
  import { isDieMark } from '../../art/dice/looks';
  import type { AfflictionView, CombatView, DieView, Pool } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { useSession } from '../../session/session.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { mark } from '../../text/marks';
  import { marked, paragraph, series, t } from '../../text/messages';
  import { termTip } from '../../ui/codex-lookup';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { toasts } from '../../ui/toasts.svelte';
  import { tooltip, type Tip } from '../../ui/tooltip.svelte';
  import type { Plan } from './plan.svelte';
  import { lines } from './status-text';
  import { useTargeting } from './targeting.svelte';

  const { combat, plan }: { combat: CombatView; plan: Plan } = $props();
  const session = useSession();
  const { stage } = session;
  const targeting = useTargeting();

  const dice = $derived((stage.curseThrow ?? combat).dice);
  const held = $derived(stage.count ? [] : (stage.curseThrow?.held ?? plan.held));
  const scoring = $derived(
    session.playback.playing
      ? stage.count?.score.dice
      : plan.offer && plan.played(plan.offer).score.dice,
  );

  function afflictionsOf(position: number): AfflictionView[] {
    return stage.curseThrow
      ? []
      : combat.interference.filter(({ dice }) => dice.includes(position));
  }

  function isWild(position: number): boolean {
    return !stage.curseThrow && !session.playback.playing && combat.wild.includes(position);
  }

  /** None for The Curse's dice, or for one that an effect has added. */
  function ownDie(position: number): DieView | undefined {
    return stage.curseThrow ? undefined : session.view?.run?.pool[position];
  }

  function ownTips(position: number): Tip[] {
    const { faces = PLAIN_FACES, made_of, charges = 0 } = ownDie(position) ?? {};
    const grown = charges > 0 && marked('combat-die-charges', { count: charges });
    const values = faces.toSorted().map((face) => mark(String(face), 'number'));
    const listed = marked('combat-die-faces', { faces: series(values) });
    const isCarved = faces.some((face, place) => face !== PLAIN_FACES[place]);
    if (!made_of) return isCarved ? [{ title: t('combat-die-carved'), text: listed }] : [];
    return [{ title: made_of.name, text: lines(paragraph([made_of.text, grown]), listed) }];
  }

  function describe(die: Pool[number], position: number): Tip {
    const element = die?.element ? [termTip(session.codex, die.element)] : [];
    const afflictions = afflictionsOf(position).map(({ name, text }) => ({ title: name, text }));
    const wild = isWild(position) ? [termTip(session.codex, 'wild')] : [];
    const terms = [...element, ...wild, ...afflictions, ...ownTips(position)];
    const face = die ? String(die.face) : t('combat-die-no-face');
    return {
      title: series([face, ...terms.map(({ title }) => title)]),
      text: terms.map(({ text }) => text).join('\n'),
    };
  }

  function captionOf(position: number): string | null {
    if (held.includes(position)) return t('combat-die-held');
    if (isWild(position)) return t('combat-die-wild');
    if (!stage.curseThrow && combat.marked.includes(position)) return t('combat-die-marked');
    return !stage.curseThrow && combat.kept.includes(position) ? t('combat-die-kept') : null;
  }

  /** Whether a die has no part in the hand being counted, or in the item being used. */
  function isUnfit(position: number): boolean {
    if (stage.count) return !stage.count.score.dice.includes(position);
    return targeting.wants === 'die' && !targeting.item?.usage.dice.includes(position);
  }

  /** The dice lift as soon as a reroll or a strike is sent, before the reply arrives. */
  function isTaken(position: number): boolean {
    if (session.sent?.type === 'score') return scoring?.includes(position) ?? false;
    if (session.sent?.type !== 'reroll') return false;
    return !held.includes(position) && !combat.locked.includes(position);
  }

  function pick(position: number): void {
    if (targeting.wants === 'die') return targeting.pickDie(position);
    const refusal = combat.rerolls_left > 0 ? plan.toggleHold(position) : t('combat-no-rerolls');
    if (refusal) toasts.warn(refusal);
  }
</script>

<div class="row">
  <div
    class="dice"
    role="group"
    aria-label={t('combat-dice')}
    data-part="dice"
    data-spot={spots.tray}
    data-dice-skin={stage.curseThrow ? 'cursed' : undefined}
    style:--count={dice.length}
  >
    {#each dice as die, position (position)}
      {const key = $derived(String(position + 1))}
      {const tip = $derived(describe(die, position))}
      {const needsTip = $derived(tip.text !== '')}
      {const isScoring = $derived(scoring?.includes(position) ?? false)}
      {const caption = $derived(captionOf(position))}
      <button
        type="button"
        class={{ unfit: isUnfit(position) }}
        aria-label={t('combat-die', { number: key, about: tip.title, scoring: isScoring })}
        aria-pressed={held.includes(position)}
        onclick={() => pick(position)}
        {@attach shortcut(key, t('combat-key-hold-die'))}
        {@attach needsTip && tooltip(() => tip)}
      >
        <Spot name={spots.die(position)} lively>
          <Die
            value={die?.face ?? 0}
            faces={ownDie(position)?.faces}
            material={ownDie(position)?.made_of}
            element={die?.element}
            marks={[...new Set(afflictionsOf(position).map(({ kind }) => kind))].filter(isDieMark)}
            held={held.includes(position)}
            taken={isTaken(position)}
            role={scoring && (isScoring ? 'scoring' : 'spare')}
            throws={stage.throws[position]}
          />
        </Spot>
        <span class="caption">
          {#if caption}<b>{caption}</b>{:else if !stage.count && !stage.curseThrow}<KeyCap
              {key}
            />{/if}
        </span>
      </button>
    {/each}
  </div>
</div>

<style>
  .row {
    height: 100%;
    container-type: size;
  }

  .dice {
    --die-changes: transform;
    --die-size: min(5rem, 100cqw / var(--count) / 1.26, 100cqh - 2.4rem);
    display: flex;
    align-items: end;
    justify-content: center;
    width: fit-content;
    height: 100%;
    margin: auto;
  }

  button {
    padding: 0.8rem calc(var(--die-size) * 0.13) 0.15rem;
    border-radius: 0.5rem;
    outline-offset: -0.1rem;
  }
  .unfit {
    opacity: 0.45;
  }

  .caption {
    position: relative;
    z-index: 1;
    display: grid;
    place-items: center;
    height: 1.2rem;
    margin-top: 0.55rem;
    color: var(--text-dim);
  }
  .caption :global(kbd) {
    background: #0b090ecc;
  }

  b {
    padding: 0 0.4rem;
    border-radius: 0.25rem;
    background: var(--gold);
    color: #241505;
    font-size: 0.85rem;
    line-height: 1.1rem;
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .dice {
      --die-size: min(100cqw / var(--count) / 1.26, 100cqh - 1.7rem);
    }
    button {
      padding-top: 0.4rem;
      padding-bottom: 0;
    }
    .caption {
      margin-top: 0.1rem;
    }
  }
</style>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Board from '../../art/dice/Board.svelte';
  import type { CombatView, RunView } from '../../generated/protocol';
  import { onKey } from '../../input/shortcut';
  import { useSession, type Outcome } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import Actions from './Actions.svelte';
  import Arena from './Arena.svelte';
  import DiceRow from './DiceRow.svelte';
  import HandList from './HandList.svelte';
  import OddsBar from './OddsBar.svelte';
  import { Plan } from './plan.svelte';
  import TableLine from './TableLine.svelte';
  import Tally from './Tally.svelte';

  const { combat, run }: { combat: CombatView; run: RunView } = $props();
  const session = useSession();

  const plan = new Plan(() => combat);

  function hear(outcome: Outcome): void {
    if (outcome.type !== 'accepted' || outcome.command.type !== 'reroll') return;
    if (outcome.after.screen === 'combat') plan.noteReroll(outcome.after.combat.held);
  }

  onMount(() => session.listen(hear));

  $effect(() => {
    const move = session.intent;
    if (move) untrack(() => plan.follow(move));
  });
</script>

<section
  aria-label={t('combat-region', { turn: combat.turn })}
  {@attach onKey('ArrowDown', () => plan.stepHand(1), t('combat-key-hand'))}
  {@attach onKey('ArrowUp', () => plan.stepHand(-1), t('combat-key-hand'))}
  {@attach onKey('ArrowRight', () => plan.stepTarget(1), t('combat-key-target'))}
  {@attach onKey('ArrowLeft', () => plan.stepTarget(-1), t('combat-key-target'))}
>
  <h1 class="visually-hidden">{t('combat-title')}</h1>
  <Arena {combat} {run} {plan} />
  <div class="foreground">
    {#if session.preferences.odds.current || session.preferences.hint.current}<OddsBar
        {combat}
        {plan}
      />{/if}
    <div class="board">
      <Board>
        <div
          class={['table', { cold: session.stage.curseThrow, bare: session.stage.isBossEntering }]}
        >
          <div class={['hands', { resting: session.playback.playing }]}>
            <HandList {combat} {plan} />
          </div>
          <div class="tally"><Tally {plan} /></div>
          <div class="dice"><DiceRow {combat} {plan} /></div>
          <div class="line"><TableLine {combat} {run} {plan} /></div>
          <div class={['actions', { resting: session.behind }]}>
            <Actions {combat} {run} {plan} />
          </div>
        </div>
      </Board>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  /* One opaque layer, so that nothing is drawn beneath it or blended with it. */
  .foreground {
    background: var(--night);
    will-change: transform;
  }

  .board {
    height: 16rem;
  }

  .table {
    display: grid;
    grid-template:
      'hands tally actions' 5.4rem
      'hands dice actions' minmax(0, 1fr)
      'hands line actions' 2rem / 18rem minmax(0, 1fr) 14rem;
    gap: 0 1rem;
    height: 100%;
    max-width: 92rem;
    margin: auto;
    padding: 0.6rem 1rem 0.5rem;
    /* So that a changed figure does not have the cloth under it painted again. */
    will-change: transform;
  }

  .bare {
    opacity: 0;
  }
  .cold {
    background: radial-gradient(closest-side, #14295cee 55%, transparent);
  }
  .hands {
    grid-area: hands;
  }
  .tally {
    grid-area: tally;
  }
  .dice {
    grid-area: dice;
  }
  .line {
    grid-area: line;
  }
  .actions {
    grid-area: actions;
  }
  .resting {
    opacity: 0.35;
  }

  @media (orientation: portrait) {
    .board {
      height: 23rem;
    }

    .table {
      grid-template:
        'tally' 4.3rem 'dice' minmax(0, 1fr)
        'line' 3rem 'hands' 3.7rem 'actions' 3.3rem / minmax(0, 1fr);
      gap: 0.2rem;
      padding: 0.4rem 0.5rem 0.6rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .board {
      height: 12rem;
    }
    .table {
      grid-template-rows: 4rem minmax(0, 1fr) 2rem;
      grid-template-columns: 16rem minmax(0, 1fr) 10.5rem;
      gap: 0 0.6rem;
      padding: 0.4rem 0.7rem 0.3rem;
    }
  }
</style>

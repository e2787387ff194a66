import type { CombatView, GameEvent, Side, StatusView, View } from '../generated/protocol';

export function combatOf(view: View): CombatView | undefined {
  return view.screen === 'combat' ? view.combat : undefined;
}

/** The player's health is in the run, and their block and statuses in the fight. */
function healthOf(view: View, side: Side): { hp: number } | undefined {
  return side === 'hero' ? view.run : combatOf(view)?.enemies[side.enemy];
}

function guardOf(view: View, side: Side): { block: number; statuses: StatusView[] } | undefined {
  return side === 'hero' ? combatOf(view) : combatOf(view)?.enemies[side.enemy];
}

function update<T extends object>(target: T | undefined, figures: Partial<T>): void {
  if (target) Object.assign(target, figures);
}

function advanceFight(shown: CombatView, event: GameEvent, latest: CombatView | undefined): void {
  switch (event.type) {
    case 'rolled':
      if (event.by !== 'hero') break;
      shown.dice = event.dice;
      if (event.reroll && latest)
        update(shown, { rerolls_left: latest.rerolls_left, held: [...latest.held] });
      break;
    case 'dice_changed':
      shown.dice = event.dice;
      break;
    case 'rerolls_changed':
      shown.rerolls_left = event.rerolls;
      break;
    case 'turn_started':
      // No event reports intents, offers or countdowns, so the new turn's come from the reply.
      // The dice stay until they are rolled.
      update(shown, { ...structuredClone(latest), turn: event.turn, dice: shown.dice });
      break;
    case 'summoned': {
      const summon = latest?.enemies[event.enemy];
      if (summon) shown.enemies[event.enemy] = { ...structuredClone(summon), intent: null };
      break;
    }
    case 'phase_started':
      if (latest) update(shown, structuredClone({ enemies: latest.enemies, curse: latest.curse }));
      break;
  }
}

/** Copies the new totals that an event reports into the view on the screen. It computes none. */
export function advance(shown: View, event: GameEvent, latest: View): void {
  switch (event.type) {
    case 'damaged':
      update(healthOf(shown, event.who), { hp: event.hp });
      update(guardOf(shown, event.who), { block: event.block });
      break;
    case 'healed':
      update(healthOf(shown, event.who), { hp: event.hp });
      break;
    case 'block_changed':
      update(guardOf(shown, event.who), { block: event.block });
      break;
    case 'status_changed': {
      const statuses = guardOf(shown, event.who)?.statuses;
      update(
        statuses?.find(({ status }) => status === event.status),
        { stacks: event.stacks },
      );
      break;
    }
    case 'gold_changed':
      update(shown.run, { gold: event.gold });
      break;
    case 'max_hp_changed':
      update(shown.run, { hp: event.hp, max_hp: event.max_hp });
      break;
    case 'parries_changed':
      update(shown.run, { parries: event.parries });
      break;
    default:
      if (shown.screen === 'combat') advanceFight(shown.combat, event, combatOf(latest));
  }
}

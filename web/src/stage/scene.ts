import type { Tint } from '../art/tints';
import type { Codex, CombatView, EnemyView, GameEvent, Side, View } from '../generated/protocol';
import type { Stage } from './stage.svelte';

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** A fight that is being played out, with what earlier events said and later ones do not repeat. */
export interface Scene {
  shown: View;
  combat: CombatView;
  stage: Stage;
  codex: Codex | null;
  /** Whoever scored or moved last. */
  actor: Side;
  /** Whom the last hand was scored against. */
  target: Side;
  /** The colour of the combo at work. */
  tint?: Tint;
}

export function enemyAt({ combat }: Scene, side: Side): EnemyView | undefined {
  return side === 'hero' ? undefined : combat.enemies[side.enemy];
}

/** The Curse always has the `cursed` tint, whatever its archetype. */
export function tintOf(scene: Scene, side: Side): Tint {
  if (side === 'hero') return 'gold';
  return scene.combat.curse ? 'cursed' : (enemyAt(scene, side)?.tint ?? 'bone');
}

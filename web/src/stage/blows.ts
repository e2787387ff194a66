import { icons } from '../art/icons';
import type { CombatView, Happening, Harm, View } from '../generated/protocol';
import type { Script } from '../session/playback.svelte';
import { compact } from '../ui/format';
import { combatOf } from './advance';
import { spots, type Cue, type Stage } from './stage.svelte';
import { stepLabel } from './steps';

export type EventOf<Type extends Happening['type']> = Extract<Happening, { type: Type }>;

const FIRST_STEP_MS = 230;
const SHORTEST_STEP_MS = 70;
/** Each step is a little quicker than the last, so a long count gathers speed. */
const QUICKENING = 0.93;
const TOTAL_MS = 380;
const LUNGE_MS = 260;
const BLOW_MS = 380;

const BURSTS: Record<Harm, Cue['burst']> = {
  hand: { icon: icons.slash, tint: 'gold' },
  attack: { icon: icons.claws, tint: 'blood' },
  effect: { icon: icons.spark, tint: 'storm' },
  burn: { icon: icons.fire, tint: 'ember' },
  price: { icon: icons.hex, tint: 'shadow' },
};

/** Fires each die and relic of a hand in turn, shows the total, and lunges. */
export function* countHand(
  event: EventOf<'hand_scored'>,
  combat: CombatView,
  stage: Stage,
): Script {
  const { by, score, steps } = event;
  for (const [index, step] of steps.entries()) {
    stage.count = { by, score, steps: steps.slice(0, index + 1), finished: false };
    stage.report({ type: 'step', step, index });
    const source = spots.source(by, step.source);
    if (step.die === null) {
      stage.cue({ spot: source, ...stepLabel(step) });
    } else {
      stage.cue({ spot: spots.die(step.die), ...stepLabel(step) });
      stage.cue({ spot: source });
    }
    yield Math.max(SHORTEST_STEP_MS, FIRST_STEP_MS * QUICKENING ** index);
  }
  stage.count = { by, score, steps, finished: true };
  yield by === 'hero' ? TOTAL_MS : (combat.curse?.timing.hand_ms ?? TOTAL_MS);
  stage.pose(by, 'strike');
  yield LUNGE_MS;
}

/** Lands damage, drawn larger and shaking harder the greater its share of the victim's health. */
export function* blow(event: EventOf<'damaged'>, shown: View, stage: Stage): Script {
  const { who, harm, lost, blocked } = event;
  const spot = spots.fighter(who);
  if (lost === 0) {
    const burst = { icon: icons.block, tint: 'frost' } as const;
    stage.cue({ spot, text: blocked > 0 ? 'Blocked' : 'No damage', tone: 'block', burst });
    return yield BLOW_MS;
  }
  const victim = who === 'hero' ? shown.run : combatOf(shown)?.enemies[who.enemy];
  const weight = Math.sqrt(Math.min(1, lost / (victim?.max_hp ?? lost)));
  stage.cue({ spot, text: `−${compact(lost)}`, tone: 'harm', burst: BURSTS[harm], weight });
  stage.quake = { strength: weight };
  stage.pose(who, 'flinch');
  yield BLOW_MS;
  stage.pose(who, undefined);
}

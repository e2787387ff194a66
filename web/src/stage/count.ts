import type { Tint } from '../art/tints';
import type { Step } from '../generated/protocol';
import { t } from '../text/messages';
import { across, atop, mix, together } from './effects/effect';
import { ELEMENT_EFFECTS } from './effects/elements';
import { comet } from './effects/flights';
import { CRUSHING, PARRIED, SOLID } from './effects/harm';
import { spray } from './effects/particles';
import { rays, ring } from './effects/strokes';
import { grandeur } from './force';
import { hop, punch } from './moves';
import type { Script } from './playback.svelte';
import type { EventOf, Scene } from './scene';
import { spots } from './stage.svelte';
import { stepLabel } from './steps';

const DIE_MS = 170;
const RELIC_MS = 270;
const SHORTEST_STEP_MS = 60;
/** Each step is a little quicker than the last, so a long count gathers speed. */
const QUICKENING = 0.94;
const MOTE_MS = 130;
/** The total of a small hand is shown for the first, and of a grand one for the second. */
const TOTAL_MS = [200, 560] as const;

/** Where a step's figure goes, and in what colour. */
function destination({ op }: Step, scorer: string): { spot: string; tint: Tint } {
  switch (op) {
    case 'base':
    case 'pips':
    case 'chips':
      return { spot: spots.chips, tint: 'frost' };
    case 'mult':
      return { spot: spots.mult, tint: 'blood' };
    case 'block':
    case 'hp_cost':
      return { spot: scorer, tint: op === 'block' ? 'frost' : 'shadow' };
    default:
      return { spot: spots.total, tint: 'gold' };
  }
}

/** The die or the relic jumps and shows its figure, which flies to the box that it adds to. */
function fire(step: Step, { by, score }: EventOf<'hand_scored'>, { stage, combat }: Scene): void {
  const { dice } = stage.curseThrow ?? combat;
  const scorer = spots.fighter(by);
  const { spot, tint } = destination(step, scorer);
  const source = spots.source(by, step.source);
  const mote = comet({ tint, flight: MOTE_MS });

  if (step.op === 'base') {
    for (const box of [spots.chips, spots.mult]) stage.cue({ spot: box, move: punch() });
  } else if (step.die !== null) {
    const die = spots.die(step.die);
    const element = dice[step.die]?.element;
    const effect = element ? ELEMENT_EFFECTS[element] : ring('gold', 0.75);
    stage.cue({ spot: die, ...stepLabel(step), weight: 0.12, move: hop, effect });
    stage.cue({ spot: source, move: punch() });
    stage.cue({ spot, from: die, effect: mote, move: punch() });
  } else if (step.op === 'parry') {
    stage.cue({
      spot: scorer,
      text: t('stage-parry'),
      tone: 'block',
      weight: 0.2,
      effect: PARRIED,
    });
  } else if (step.source.id === 'spare_dice') {
    for (const [position, die] of dice.entries()) {
      if (!die || score.dice.includes(position)) continue;
      stage.cue({ spot, from: spots.die(position), effect: mote });
    }
  } else {
    const sparks = spray({ shape: 'star', tint, count: 7, size: 0.25, reach: 1.1 });
    const move = spot === scorer ? undefined : punch(step.op === 'chips' ? 0.1 : 0.35);
    stage.cue({ spot: source, ...stepLabel(step), move: punch(0.4), effect: ring(tint) });
    stage.cue({ spot, from: source, effect: together(mote, sparks), move });
  }
}

function stepMs({ source }: Step, index: number): number {
  const first = source.kind === 'term' ? DIE_MS : RELIC_MS;
  return Math.max(SHORTEST_STEP_MS, first * QUICKENING ** index);
}

/** Fires each die and relic of a hand in turn, and then shows the total. */
export function* countHand(event: EventOf<'hand_scored'>, scene: Scene): Script {
  const { by, score, steps } = event;
  const { stage, combat } = scene;
  for (const [index, step] of steps.entries()) {
    stage.count = { by, score, steps: steps.slice(0, index + 1), finished: false };
    stage.report({ type: 'step', step, index });
    fire(step, event, scene);
    yield stepMs(step, index);
  }

  const size = grandeur(score.damage);
  const effect = size >= SOLID ? rays('gold', mix(6, 16, size), mix(0.5, 2.4, size)) : undefined;
  stage.count = { by, score, steps, finished: true };
  stage.cue({ spot: spots.total, move: punch(size), effect });
  if (size >= CRUSHING) {
    const ablaze = atop(across(3, 60, ELEMENT_EFFECTS.fire));
    for (const spot of [spots.chips, spots.mult, spots.total]) stage.cue({ spot, effect: ablaze });
  }
  const curseMs = by === 'hero' ? undefined : combat.curse?.timing.hand_ms;
  yield curseMs ?? mix(...TOTAL_MS, size);
}

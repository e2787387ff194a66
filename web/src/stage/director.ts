import { ELEMENT_TINTS } from '../art/dice/looks';
import { TUMBLE_MS } from '../art/dice/tumble';
import { icons } from '../art/icons';
import type { Codex, GameEvent, Interference, View } from '../generated/protocol';
import { t } from '../text/messages';
import { termTip } from '../ui/codex-lookup';
import { advance, combatOf } from './advance';
import { deliver, fall, land, quake } from './blows';
import { countHand } from './count';
import { after, atop } from './effects/effect';
import { comboEffect, ELEMENT_EFFECTS } from './effects/elements';
import { comet } from './effects/flights';
import { arrives, SPARKLE } from './effects/harm';
import { INTERFERENCE_EFFECTS } from './effects/interference';
import { topBarCue, minorCue } from './minor-cues';
import { cast, hop } from './moves';
import type { Script } from './playback.svelte';
import { enemyAt, tintOf, type EventOf, type Scene } from './scene';
import { spots, type Stage } from './stage.svelte';

/** How long each kind of moment lasts at normal speed, in milliseconds. */
const BEAT = {
  ripple: 50,
  flicker: 140,
  glance: 220,
  hold: 400,
  combo: 560,
  descent: 520,
  fanfare: 1300,
};

/** What an interference lands on, when that is not certain dice. */
const AFFLICTED: Partial<Record<Interference, string>> = {
  jam: spots.reroll,
  seal: spots.hands,
  silence: spots.relics,
};

function* roll({ by, dice, rolled, reroll }: EventOf<'rolled'>, { stage, combat }: Scene): Script {
  const held = reroll ? (stage.curseThrow?.held ?? []) : [];
  stage.count = null;
  stage.banner = null;
  stage.curseThrow = by === 'hero' ? null : { dice, held };
  stage.throwDice(rolled);
  for (const position of rolled) {
    const element = dice[position]?.element;
    const effect = element && after(0.7 * TUMBLE_MS, atop(ELEMENT_EFFECTS[element]));
    if (effect) stage.cue({ spot: spots.die(position), effect });
  }
  yield by === 'hero' ? TUMBLE_MS : (combat.curse?.timing.roll_ms ?? TUMBLE_MS);
}

/** Each die of the combo sends its element at the target, where they meet. */
function* combine({ combo, dice }: EventOf<'combo_triggered'>, scene: Scene): Script {
  const { stage, combat } = scene;
  const survivor = combat.enemies.findIndex(({ hp }) => hp > 0);
  const isTargetGone = enemyAt(scene, scene.target)?.hp === 0 && survivor >= 0;
  const spot = spots.fighter(isTargetGone ? { enemy: survivor } : scene.target);
  const elements = dice.flatMap((position) => {
    const element = (stage.curseThrow ?? combat).dice[position]?.element;
    if (!element) return [];
    const from = spots.die(position);
    scene.tint = ELEMENT_TINTS[element];
    stage.cue({ spot: from, move: hop });
    stage.cue({ spot, from, effect: comet({ tint: scene.tint, flight: BEAT.glance }) });
    return element;
  });
  stage.banner = { type: 'combo', id: combo };
  stage.cue({ spot, effect: after(BEAT.glance, comboEffect(combo, [...new Set(elements)])) });
  yield BEAT.combo;
}

function* interfere({ by, kind, dice }: EventOf<'interfered'>, scene: Scene): Script {
  const { stage, combat, codex } = scene;
  const victims = dice.length > 0 ? dice.map(spots.die) : [AFFLICTED[kind] ?? spots.tray];
  const effect = INTERFERENCE_EFFECTS[kind];
  for (const spot of victims) stage.cue({ spot, from: spots.fighter(by), effect });
  const spot = victims[0] ?? spots.tray;
  stage.cue({ spot, text: termTip(codex, kind).title, icon: icons[kind], tone: 'hex' });
  yield combat.curse?.timing.interference_ms ?? BEAT.hold;
}

/** A boss drops into the arena, and a banner names it. */
function* entrance(scene: Scene, above: string): Script {
  const { stage, combat } = scene;
  const enemy = combat.enemies.findIndex(({ rank }) => rank === 'boss');
  const boss = combat.enemies[enemy];
  if (!boss) return;
  const tint = tintOf(scene, { enemy });
  stage.isBossEntering = true;
  yield BEAT.descent;
  stage.banner = { type: 'title', title: boss.name, above, tint };
  stage.cue({ spot: spots.fighter({ enemy }), effect: arrives(tint) });
  quake(scene, 0.9);
  yield BEAT.fanfare;
  stage.clear();
}

/** Pauses after an event: only briefly in a series, such as one combo's damage to every enemy. */
function* dwell(wait: number, event: GameEvent, next: GameEvent | undefined): Script {
  const isOneOfMany = next?.type === event.type && wait <= BEAT.glance;
  // What comes between a hand's total and its blow must not hold the blow up.
  if (next?.type === 'damaged' && next.harm === 'hand') return;
  yield isOneOfMany ? BEAT.ripple : wait;
}

function* fightMoment(event: GameEvent, next: GameEvent | undefined, scene: Scene): Script {
  const { stage, combat } = scene;
  switch (event.type) {
    case 'fight_started':
      // The Curse has a cutscene for an entrance.
      if (combat.curse) return;
      return yield* entrance(scene, t('stage-guardian', { act: scene.shown.run?.act_name ?? '' }));
    case 'phase_started':
      stage.clear();
      return yield* entrance(scene, t('stage-rises-again'));
    case 'turn_started':
      return stage.clear();
    case 'rolled':
      return yield* roll(event, scene);
    case 'held':
      if (stage.curseThrow) stage.curseThrow = { ...stage.curseThrow, held: event.dice };
      return yield BEAT.hold;
    case 'dice_changed':
      stage.throwDice(event.changed);
      for (const die of event.changed) stage.cue({ spot: spots.die(die), effect: SPARKLE });
      return yield BEAT.hold;
    case 'hand_scored':
      Object.assign(scene, { actor: event.by, target: event.target });
      return yield* countHand(event, scene);
    case 'combo_triggered':
      return yield* combine(event, scene);
    case 'enemy_acted': {
      Object.assign(scene, { actor: { enemy: event.enemy }, tint: undefined });
      stage.banner = null;
      const move = event.attack ? undefined : cast;
      stage.cue({ spot: spots.fighter(scene.actor), text: event.name, move });
      return yield event.attack ? BEAT.ripple : BEAT.glance;
    }
    case 'damaged':
      return yield* dwell(land(event, scene), event, next);
    case 'interfered':
      return yield* interfere(event, scene);
    case 'died':
      return yield* fall(event, scene);
    default: {
      if (event.type === 'summoned')
        stage.fallen = stage.fallen.filter((spot) => spot !== spots.fighter(event));
      const cue = minorCue(event, scene.codex);
      if (!cue) return;
      stage.cue(cue);
      yield* dwell(BEAT.flicker, event, next);
    }
  }
}

/** Plays a reply's events in the engine's order, moving `shown` towards `latest`. */
export function* direct(
  events: GameEvent[],
  shown: View,
  latest: View,
  stage: Stage,
  codex: Codex | null,
): Script {
  const combat = combatOf(shown);
  const scene: Scene | undefined = combat && {
    shown,
    combat,
    stage,
    codex,
    actor: 'hero',
    target: 'hero',
  };
  for (const [index, event] of events.entries()) {
    if (scene && event.type === 'damaged') yield* deliver(event, scene);
    stage.report({ type: 'event', event });
    if (scene) {
      advance(shown, event, latest);
      yield* fightMoment(event, events[index + 1], scene);
    } else {
      const cue = topBarCue(event);
      if (cue) stage.cue(cue);
    }
  }
}

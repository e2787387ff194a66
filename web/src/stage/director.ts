import { ELEMENT_TINTS } from '../art/dice/looks';
import { TUMBLE_MS } from '../art/dice/tumble';
import { icons } from '../art/icons';
import type { CombatView, Happening, View } from '../generated/protocol';
import type { Script } from '../session/playback.svelte';
import { humanised, signed } from '../ui/format';
import { advance, combatOf } from './advance';
import { blow, countHand, type EventOf } from './blows';
import { spots, type Cue, type Stage } from './stage.svelte';

/** How long each kind of moment lasts at normal speed, in milliseconds. */
const BEAT = { flicker: 160, glance: 280, hold: 450, combo: 600, death: 600, fanfare: 900 };

function* roll(event: EventOf<'rolled'>, combat: CombatView, stage: Stage): Script {
  const held = event.reroll ? (stage.curseThrow?.held ?? []) : [];
  stage.count = null;
  stage.curseThrow = event.by === 'hero' ? null : { dice: event.dice, held };
  stage.throwDice(event.rolled);
  yield event.by === 'hero' ? TUMBLE_MS : (combat.curse?.timing.roll_ms ?? TUMBLE_MS);
}

function* interfere(event: EventOf<'interfered'>, combat: CombatView, stage: Stage): Script {
  const burst = { icon: icons[event.kind], tint: 'shadow' } as const;
  stage.cue({ spot: spots.fighter('hero'), text: humanised(event.kind), tone: 'hex', burst });
  for (const die of event.dice) stage.cue({ spot: spots.die(die), burst });
  yield combat.curse?.timing.interference_ms ?? BEAT.glance;
}

function* enemyMove(event: EventOf<'enemy_acted'>, stage: Stage): Script {
  const side = { enemy: event.enemy };
  stage.cue({ spot: spots.fighter(side), text: event.name });
  stage.pose(side, event.attack ? 'strike' : 'windup');
  yield BEAT.glance;
}

/** A word over a fighter, for events that need no more. */
function remark(event: Happening): Cue | null {
  const hero = spots.fighter('hero');
  switch (event.type) {
    case 'healed': {
      const burst = { icon: icons.heal, tint: 'venom' } as const;
      return { spot: spots.fighter(event.who), text: signed(event.amount), tone: 'heal', burst };
    }
    case 'block_changed':
      if (event.gained === 0) return null;
      return {
        spot: spots.fighter(event.who),
        text: `${signed(event.gained)} block`,
        tone: 'block',
      };
    case 'status_changed':
      if (!event.gained) return null;
      return { spot: spots.fighter(event.who), text: humanised(event.status), tone: 'gold' };
    case 'delayed':
    case 'hastened':
    case 'summoned':
      return {
        spot: spots.fighter({ enemy: event.enemy }),
        text: humanised(event.type),
        tone: 'block',
      };
    case 'interference_resisted':
      return { spot: hero, text: `${humanised(event.kind)} resisted`, tone: 'heal' };
    case 'cleansed':
      return { spot: hero, text: 'Cleansed', tone: 'heal' };
    case 'triggered':
      return { spot: spots.source(event.owner, event.source) };
    default:
      return null;
  }
}

function* fightMoment(event: Happening, shown: View, combat: CombatView, stage: Stage): Script {
  switch (event.type) {
    case 'turn_started':
      return stage.clear();
    case 'rolled':
      return yield* roll(event, combat, stage);
    case 'held':
      if (stage.curseThrow) stage.curseThrow = { ...stage.curseThrow, held: event.dice };
      return yield BEAT.hold;
    case 'dice_changed':
      stage.throwDice(event.changed);
      return yield BEAT.hold;
    case 'hand_scored':
      return yield* countHand(event, combat, stage);
    case 'combo_triggered':
      stage.cue({ spot: spots.arena, text: humanised(event.combo), tone: 'gold', weight: 0.4 });
      for (const position of event.dice) {
        const element = (stage.curseThrow ?? combat).dice[position]?.element;
        if (element)
          stage.cue({
            spot: spots.die(position),
            burst: { icon: icons[element], tint: ELEMENT_TINTS[element] },
          });
      }
      return yield BEAT.combo;
    case 'enemy_acted':
      return yield* enemyMove(event, stage);
    case 'damaged':
      return yield* blow(event, shown, stage);
    case 'interfered':
      return yield* interfere(event, combat, stage);
    case 'died':
      stage.pose(event.who, 'dead');
      return yield event.who === 'hero' ? BEAT.fanfare : BEAT.death;
    case 'phase_started':
      stage.clear();
      stage.cue({ spot: spots.arena, text: 'The Curse rises again', tone: 'hex', weight: 0.4 });
      return yield BEAT.fanfare;
    default: {
      const cue = remark(event);
      if (!cue) return;
      stage.cue(cue);
      yield cue.text ? BEAT.glance : BEAT.flicker;
    }
  }
}

/** Outside a fight the new screen is already up, and changes are only pointed out on the top bar. */
function pointOut(event: Happening, stage: Stage): void {
  if (event.type === 'gold_changed') {
    stage.cue({ spot: spots.gold, text: signed(event.change), tone: 'gold' });
  } else if (event.type === 'healed') {
    stage.cue({ spot: spots.health, text: signed(event.amount), tone: 'heal' });
  } else if (event.type === 'damaged') {
    stage.cue({ spot: spots.health, text: signed(-event.lost), tone: 'harm' });
  } else if (event.type === 'relic_gained' || event.type === 'relic_tempered') {
    const spot = spots.source('hero', { kind: 'relic', id: event.id });
    stage.cue({ spot, burst: { icon: icons.spark, tint: 'gold' } });
  }
}

/** Plays a reply's events in the engine's order, moving `shown` towards `latest`. */
export function* direct(events: Happening[], shown: View, latest: View, stage: Stage): Script {
  const combat = combatOf(shown);
  for (const event of events) {
    stage.report({ type: 'event', event });
    if (combat) {
      advance(shown, event, latest);
      yield* fightMoment(event, shown, combat, stage);
    } else {
      pointOut(event, stage);
    }
  }
}

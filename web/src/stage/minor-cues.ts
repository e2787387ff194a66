import { icons } from '../art/icons';
import type { GameEvent } from '../generated/protocol';
import { compact, humanised, signed } from '../text/format';
import { CLEANSED, GUARDED, HEALED, RAISED, SPARKLE, statusTakes } from './effects/harm';
import { debris } from './effects/particles';
import { stamp } from './effects/stamps';
import { ring } from './effects/strokes';
import { punch } from './moves';
import { spots, type Cue } from './stage.svelte';

const SHARDS = debris({ shape: 'shard', tint: 'spirit', count: 14 });

/** A word and a small effect, for the events of a fight that need no more. */
export function minorCue(event: GameEvent): Cue | null {
  const hero = spots.fighter('hero');
  switch (event.type) {
    case 'healed': {
      const spot = spots.fighter(event.who);
      return { spot, text: signed(event.amount), icon: icons.heal, tone: 'heal', effect: HEALED };
    }
    case 'block_changed': {
      if (event.gained === 0) return null;
      const spot = spots.fighter(event.who);
      const text = signed(event.gained);
      return { spot, text, icon: icons.block, tone: 'block', weight: 0.1, effect: GUARDED };
    }
    case 'status_changed': {
      const { who, status, gained } = event;
      if (!gained) return null;
      const effect = statusTakes(status);
      return { spot: spots.fighter(who), text: humanised(status), icon: icons[status], effect };
    }
    case 'delayed':
    case 'hastened': {
      const effect = stamp(
        icons.countdown,
        event.type === 'delayed' ? 'frost' : 'ember',
        'spin',
        0.4,
      );
      return { spot: spots.fighter(event), text: humanised(event.type), tone: 'block', effect };
    }
    case 'crown_stopped': {
      const spot = spots.fighter({ enemy: 0 });
      const effect = stamp(icons.crown, 'gold', 'spin', 0.5);
      return {
        spot,
        text: `${compact(event.stopped)} stopped`,
        icon: icons.crown,
        tone: 'hex',
        effect,
      };
    }
    case 'summoned':
      return { spot: spots.fighter(event), text: 'Summoned', tone: 'hex', effect: RAISED };
    case 'interference_resisted': {
      const text = `${humanised(event.kind)} resisted`;
      return { spot: hero, text, icon: icons[event.kind], tone: 'heal', effect: CLEANSED };
    }
    case 'cleansed':
      return { spot: hero, text: 'Cleansed', tone: 'heal', effect: CLEANSED };
    case 'rerolls_changed':
      return { spot: spots.reroll, move: punch(), effect: SPARKLE };
    case 'triggered':
      return {
        spot: spots.source(event.owner, event.source),
        move: punch(0.4),
        effect: ring('gold'),
      };
    case 'material_lost':
      return { spot: spots.die(event.die), text: 'Broken', tone: 'harm', effect: SHARDS };
    case 'relic_used':
      return gleam(event.id);
    case 'knack_used': {
      const spot = spots.source('hero', { kind: 'knack', id: event.archetype });
      return { spot, move: punch(0.4), effect: SPARKLE };
    }
    case 'gold_changed':
      return topBarCue(event);
    default:
      return null;
  }
}

function gleam(relic: string): Cue {
  const spot = spots.source('hero', { kind: 'relic', id: relic });
  return { spot, move: punch(0.4), effect: SPARKLE };
}

/** Outside a fight the new screen is already up, and changes are only pointed out on the top bar. */
export function topBarCue(event: GameEvent): Cue | null {
  switch (event.type) {
    case 'gold_changed':
      return { spot: spots.gold, text: signed(event.change), tone: 'gold', move: punch() };
    case 'healed':
      return { spot: spots.health, text: signed(event.amount), tone: 'heal', move: punch() };
    case 'damaged':
      return { spot: spots.health, text: signed(-event.lost), tone: 'harm', move: punch() };
    case 'level_gained': {
      const text = `Level ${event.level}`;
      return { spot: spots.relics, text, icon: icons[event.family], tone: 'gold', effect: SPARKLE };
    }
    case 'die_carved':
    case 'material_gained': {
      const text = event.type === 'die_carved' ? `Carved to ${event.value}` : 'A new material';
      return { spot: spots.relics, text, icon: icons.pool, tone: 'gold', effect: SPARKLE };
    }
    case 'relic_gained':
    case 'relic_tempered':
      return gleam(event.id);
    default:
      return null;
  }
}

import { icons } from '../art/icons';
import type { Codex, GameEvent } from '../generated/protocol';
import { compact, signed } from '../text/format';
import { figure, t } from '../text/messages';
import { termTip } from '../ui/codex-lookup';
import { CLEANSED, GUARDED, HEALED, RAISED, SPARKLE, statusTakes } from './effects/harm';
import { debris } from './effects/particles';
import { stamp } from './effects/stamps';
import { ring } from './effects/strokes';
import { punch } from './moves';
import { spots, type Cue } from './stage.svelte';

const SHARDS = debris({ shape: 'shard', tint: 'spirit', count: 14 });

/** A word and a small effect, for the events of a fight that need no more. */
export function minorCue(event: GameEvent, codex: Codex | null): Cue | null {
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
      const text = termTip(codex, status).title;
      return { spot: spots.fighter(who), text, icon: icons[status], effect };
    }
    case 'delayed':
    case 'hastened': {
      const effect = stamp(
        icons.countdown,
        event.type === 'delayed' ? 'frost' : 'ember',
        'spin',
        0.4,
      );
      const text = event.type === 'delayed' ? t('stage-delayed') : t('stage-hastened');
      return { spot: spots.fighter(event), text, tone: 'block', effect };
    }
    case 'crown_stopped': {
      const spot = spots.fighter({ enemy: 0 });
      const effect = stamp(icons.crown, 'gold', 'spin', 0.5);
      return {
        spot,
        text: t('stage-stopped', { damage: figure(event.stopped, compact) }),
        icon: icons.crown,
        tone: 'hex',
        effect,
      };
    }
    case 'summoned':
      return { spot: spots.fighter(event), text: t('stage-summoned'), tone: 'hex', effect: RAISED };
    case 'interference_resisted': {
      const text = t('stage-resisted', { name: termTip(codex, event.kind).title });
      return { spot: hero, text, icon: icons[event.kind], tone: 'heal', effect: CLEANSED };
    }
    case 'cleansed':
      return { spot: hero, text: t('stage-cleansed'), tone: 'heal', effect: CLEANSED };
    case 'rerolls_changed':
      return { spot: spots.reroll, move: punch(), effect: SPARKLE };
    case 'triggered':
      return {
        spot: spots.source(event.owner, event.source),
        move: punch(0.4),
        effect: ring('gold'),
      };
    case 'material_lost':
      return { spot: spots.die(event.die), text: t('stage-broken'), tone: 'harm', effect: SHARDS };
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
      const text = t('stage-level', { level: event.level });
      return { spot: spots.relics, text, icon: icons[event.family], tone: 'gold', effect: SPARKLE };
    }
    case 'die_carved':
    case 'material_gained': {
      const text =
        event.type === 'die_carved'
          ? t('stage-carved', { value: event.value })
          : t('stage-new-material');
      return { spot: spots.relics, text, icon: icons.pool, tone: 'gold', effect: SPARKLE };
    }
    case 'relic_gained':
    case 'relic_tempered':
      return gleam(event.id);
    default:
      return null;
  }
}

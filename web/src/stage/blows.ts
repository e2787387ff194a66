import { WEAPONS } from '../art/gaits';
import { icons } from '../art/icons';
import { compact } from '../text/format';
import { t } from '../text/messages';
import { mix, type Effect } from './effects/effect';
import { comet } from './effects/flights';
import { attackLands, BLOCKED, handLands, perishes, statusTakes, stings } from './effects/harm';
import { forceOnEnemy, forceOnHero, grandeur } from './force';
import { flinch, lunge, LUNGE_MS, shudder } from './moves';
import type { Script } from './playback.svelte';
import { enemyAt, tintOf, type EventOf, type Scene } from './scene';
import { spots } from './stage.svelte';

type Damage = EventOf<'damaged'>;

/** The lightest blow lasts for the first, and the heaviest for the second. */
const BLOW_MS = [220, 620] as const;
const STING_MS = 170;
const DEATH_MS = 420;
const GRAND_DEATH_MS = 1300;
/** Lighter blows leave the arena still. */
const QUAKES_FROM = 0.25;

function isStruck({ harm }: Damage): boolean {
  return harm === 'hand' || harm === 'attack';
}

export function quake({ stage }: Scene, force: number): void {
  const move = shudder(1.1 * force ** 2, mix(200, 400, force));
  stage.cue({ spot: spots.arena, move });
}

/** An attack's approach. It plays before the event, so that health falls as the attack lands. */
export function* deliver(event: Damage, scene: Scene): Script {
  if (!isStruck(event)) return;
  const { stage, actor } = scene;
  const victim = spots.fighter(event.who);
  const enemy = enemyAt(scene, actor);
  const isHand = event.harm === 'hand';
  const move = lunge(isHand || !enemy ? 'hurl' : enemy.gait);
  stage.cue({ spot: spots.fighter(actor), from: victim, move });
  if (isHand && stage.count) {
    const { damage } = stage.count.score;
    const radius = mix(0.3, 1.5, grandeur(damage));
    const shot = { tint: tintOf(scene, actor), flight: LUNGE_MS, radius, text: compact(damage) };
    stage.cue({ spot: victim, from: spots.total, effect: comet(shot) });
  }
  yield LUNGE_MS;
}

function woundOf({ harm }: Damage, force: number, scene: Scene): Effect {
  const enemy = enemyAt(scene, scene.actor);
  switch (harm) {
    case 'hand':
      return handLands(force, tintOf(scene, scene.actor));
    case 'attack':
      return attackLands(force, enemy ? WEAPONS[enemy.gait] : 'blade');
    case 'burn':
      return statusTakes('burn');
    default:
      return stings(harm === 'price' ? 'shadow' : (scene.tint ?? 'bone'));
  }
}

/** Shows an impact sized by the damage, and returns how long to pause on it. */
export function land(event: Damage, scene: Scene): number {
  const { who, harm, lost, blocked } = event;
  const { stage, shown } = scene;
  const spot = spots.fighter(who);
  if (lost === 0) {
    const text = blocked > 0 ? t('stage-blocked') : t('stage-no-damage');
    stage.cue({ spot, text, tone: 'block', effect: BLOCKED, move: shudder(0.2) });
    return BLOW_MS[0];
  }

  // A hand that overkills is still drawn at its full size.
  const damage = harm === 'hand' && stage.count ? stage.count.score.damage - blocked : lost;
  const enemy = enemyAt(scene, who);
  const force = enemy
    ? forceOnEnemy(damage, enemy.max_hp)
    : forceOnHero(lost, shown.run?.max_hp ?? lost);
  stage.cue({
    spot,
    from: spots.fighter(scene.actor),
    text: `−${compact(enemy?.crown ? lost : Math.max(damage, lost))}`,
    icon: harm === 'burn' ? icons.burn : undefined,
    tone: enemy && harm === 'hand' ? 'gold' : 'harm',
    weight: isStruck(event) ? mix(0.12, 1, force) : force / 2,
    effect: woundOf(event, force, scene),
    move: flinch(force),
  });
  if (blocked > 0) stage.cue({ spot, text: compact(blocked), icon: icons.block, tone: 'block' });
  if (!isStruck(event)) return STING_MS;
  if (force >= QUAKES_FROM) quake(scene, force);
  return mix(...BLOW_MS, force);
}

export function* fall({ who }: EventOf<'died'>, scene: Scene): Script {
  const { stage } = scene;
  const spot = spots.fighter(who);
  const isGrand = who === 'hero' || enemyAt(scene, who)?.rank === 'boss';
  const effect = perishes(who === 'hero' ? 'blood' : tintOf(scene, who), isGrand);
  stage.fallen = [...stage.fallen, spot];
  stage.cue({ spot, effect, move: isGrand ? shudder(0.7, 600) : undefined });
  yield isGrand ? GRAND_DEATH_MS : DEATH_MS;
}

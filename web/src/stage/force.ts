/** The damage that is drawn as the lightest blow, and as the heaviest. */
const LIGHTEST = 8;
const HEAVIEST = 600;
/** How much of a blow's force is its size, as against its share of the victim's health. */
const SIZE_COUNTS = 0.5;

function clamped(share: number): number {
  return Math.min(1, Math.max(0, share));
}

/** How large an amount of damage is, from 0 to 1 on a logarithmic scale. */
export function grandeur(damage: number): number {
  return clamped(Math.log(damage / LIGHTEST) / Math.log(HEAVIEST / LIGHTEST));
}

/** How hard a blow to an enemy is drawn, from 0 to 1. */
export function forceOnEnemy(damage: number, maxHp: number): number {
  return SIZE_COUNTS * grandeur(damage) + (1 - SIZE_COUNTS) * clamped(damage / maxHp);
}

/** The hero's health stays small, so that losing half of it is as bad as a blow gets. */
export function forceOnHero(damage: number, maxHp: number): number {
  return clamped((2 * damage) / maxHp) ** 0.7;
}

import type { HoldView, OddsView } from '../../generated/protocol';
import { percent } from '../../text/format';

/** The engine's figures for holding exactly these dice; none if that is not a legal hold. */
export function oddsOfHolding({ holds }: OddsView, held: number[]): HoldView | undefined {
  return holds.find(
    ({ hold }) => hold.length === held.length && hold.every((die) => held.includes(die)),
  );
}

/** The hands that a hold can lead to, likeliest first. */
export function prospects({ chances }: HoldView): { hand: string; chance: number }[] {
  return Object.entries(chances)
    .map(([hand, chance]) => ({ hand, chance }))
    .sort((one, other) => other.chance - one.chance);
}

/** Sums of floating-point chances fall just short of 1. */
function isCertain(chance: number): boolean {
  return chance > 1 - 1e-9;
}

/** A chance that is never rounded to impossible or to certain. */
export function chanceLabel(chance: number): string {
  if (chance < 0.001) return `<${percent(0.001)}`;
  return chance > 0.999 && !isCertain(chance) ? `>${percent(0.999)}` : percent(chance);
}

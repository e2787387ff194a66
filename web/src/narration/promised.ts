import type { HandOffer } from '../generated/protocol';

/** The figures by which a hand on offer is shown. */
export interface Promised {
  damage: number;
  block: number;
  isCrowned: boolean;
}

/** A score's damage is from before the crown, except a Parry's. */
export function promised({ score, steps, hp_taken, crown_block }: HandOffer): Promised {
  const isCrowned = !score.parry && steps.some(({ op }) => op === 'crown');
  return {
    damage: isCrowned ? hp_taken : score.damage,
    block: score.block + crown_block,
    isCrowned,
  };
}

import type { Hand, PoolOddsView } from '../generated/protocol';

const MOST_HANDS = 8;
/** A change to a die can do little for a hand that is surer than this, or rarer. */
const NEARLY_SURE = 0.97;
const HARDLY_EVER = 0.01;

/** The hands whose chances are worth watching, lowest rank first. */
export function shownHands({ chances }: PoolOddsView): Hand[] {
  const inDoubt = Object.entries(chances).filter(
    ([, chance]) => chance < NEARLY_SURE && chance >= HARDLY_EVER,
  );
  return inDoubt.map(([hand]) => hand as Hand).slice(-MOST_HANDS);
}

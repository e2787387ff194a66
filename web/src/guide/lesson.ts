import type { Codex, CombatView, OfferView, RunView } from '../generated/protocol';
import { withLaterSteps } from '../narration/arithmetic';
import { counted, exact } from '../text/format';
import { TARGETS, type Advice } from './advice';

/** What the player can be seen to do. */
export type Act = 'hold' | 'reroll' | 'pick' | 'score' | 'parry';

interface Fight {
  combat: CombatView;
  run: RunView;
  codex: Codex | null;
  showsOdds: boolean;
}

interface Table extends Fight {
  /** Against the first enemy that can be struck, strongest first. */
  offers: OfferView[];
  best: OfferView;
}

interface Step extends Omit<Advice, 'text'> {
  /** Null while the step does not apply to this turn. */
  text: (table: Table) => string | null;
  /** Doing one of these shows that the step is known, even before it has come up. */
  provenBy?: Act[];
  /** Doing one of these ends the step while it is shown. Such a step can also be dismissed. */
  endedBy?: Act[];
}

/** The share of the hero's HP at stake from which a Parry is worth a word. */
const DANGER = 0.1;

function hold({ combat, best }: Table): string | null {
  if (combat.rerolls_left === 0) return null;
  const have = best.hand === 'high_die' ? 'Nothing matches yet' : `The best so far is ${best.name}`;
  return `Matching faces and runs make hands. ${have}. Pick the dice worth keeping, up to ${combat.hold_limit}.`;
}

function odds({ combat, showsOdds }: Table): string | null {
  if (combat.rerolls_left === 0 || !showsOdds) return null;
  return 'Each percentage is your chance of making that hand this turn, if you reroll around the dice that you hold. Hold others, and they change.';
}

function reroll({ combat }: Table): string | null {
  if (combat.rerolls_left === 0) return null;
  return `Hold all that you want to keep, then roll the rest again. You have ${counted(combat.rerolls_left, 'reroll')} this turn.`;
}

function hand({ best, offers, codex }: Table): string {
  const { chips, mult, damage } = best.strike.score;
  const product = `${exact(chips)} chips × ${exact(mult)} mult`;
  const sum = withLaterSteps(product, best.strike.steps, codex);
  const task = offers.length > 1 ? ' Pick one from the list.' : '';
  return `Each turn you play one hand. ${best.name} has ${sum}, and deals ${exact(damage)}: damage is rounded down.${task}`;
}

function spare({ offers, best }: Table): string {
  const block = ({ strike }: OfferView): number => strike.score.block;
  const safest = offers.reduce((one, other) => (block(other) > block(one) ? other : one));
  const example =
    safest === best
      ? `${best.name} gives ${exact(block(best))}.`
      : `${best.name} gives ${exact(block(best))}, and the weaker ${safest.name} gives ${exact(block(safest))}.`;
  return `Dice left out of the hand become block, which stops damage this turn. ${example}`;
}

function intent({ combat }: Table): string | null {
  const enemy = combat.enemies.find((candidate) => candidate.intent);
  if (!enemy?.intent) return null;
  const deeds = enemy.intent.deeds.map(({ text }) => text).join(' ');
  const turns = enemy.countdown?.turns ?? 1;
  const countdown =
    turns > 1
      ? `Its countdown says that it attacks in ${turns} turns, this one included.`
      : 'Between attacks, a countdown shows the turns left.';
  return `Enemies show what they will do after your hand. ${enemy.name}: ${deeds} ${countdown}`;
}

function parry({ run, best }: Table): string | null {
  const [atStake, parried] = [best.strike.unblocked, best.parry];
  if (!parried || atStake < run.hp * DANGER || parried.unblocked >= atStake) return null;
  return (
    `You are about to lose ${exact(atStake)} HP. As a Parry, ${best.name} deals only ${exact(parried.score.damage)} ` +
    `but blocks ${exact(parried.score.block)}. You have ${run.parries} for this act: raise one, then Strike.`
  );
}

const STEPS: Step[] = [
  {
    id: 'hold',
    title: 'Hold dice',
    target: TARGETS.dice,
    text: hold,
    provenBy: ['hold', 'reroll'],
  },
  {
    id: 'odds',
    title: 'Read the odds',
    target: TARGETS.odds,
    text: odds,
    endedBy: ['reroll', 'score'],
  },
  { id: 'reroll', title: 'Reroll', target: TARGETS.reroll, text: reroll, provenBy: ['reroll'] },
  {
    id: 'hand',
    title: 'Pick a hand',
    target: TARGETS.hands,
    text: hand,
    endedBy: ['pick', 'score'],
  },
  {
    id: 'spare',
    title: 'Spare dice block',
    target: TARGETS.hands,
    text: spare,
    endedBy: ['score'],
  },
  {
    id: 'intent',
    title: 'Read the enemy',
    target: TARGETS.intents,
    text: intent,
    endedBy: ['score'],
  },
  {
    id: 'strike',
    title: 'Strike',
    target: TARGETS.strike,
    text: () =>
      'Play the chosen hand. Then the enemies act, and you roll afresh. Fell them all to win.',
    provenBy: ['score'],
  },
  { id: 'parry', title: 'Parry', target: TARGETS.parry, text: parry, endedBy: ['parry', 'score'] },
];

export const STEP_IDS = STEPS.map(({ id }) => id);

export interface LessonStep extends Advice {
  /** Whether it waits for the player to do what it says. */
  isTask: boolean;
}

/** The first step that is not yet known and that applies to this turn. */
export function nextStep(fight: Fight, isKnown: (id: string) => boolean): LessonStep | null {
  const offers = fight.combat.enemies.find((enemy) => enemy.offers.length > 0)?.offers ?? [];
  const [best] = offers;
  if (!best) return null;
  for (const { id, title, target, text, endedBy } of STEPS) {
    const words = isKnown(id) ? null : text({ ...fight, offers, best });
    if (words) return { id, title, target, text: words, isTask: !endedBy };
  }
  return null;
}

/** The steps that an act settles, while the step `shown` is up. */
export function settledBy(act: Act, shown: string | undefined): string[] {
  return STEPS.filter(
    ({ id, provenBy, endedBy }) =>
      provenBy?.includes(act) || (id === shown && endedBy?.includes(act)),
  ).map(({ id }) => id);
}

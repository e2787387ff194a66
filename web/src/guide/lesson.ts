import type { Codex, CombatView, OfferView, RunView } from '../generated/protocol';
import { withLaterSteps } from '../narration/arithmetic';
import { marked, paragraph, t } from '../text/messages';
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

interface Step extends Omit<Advice, 'title' | 'text'> {
  title: () => string;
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
  const matches = best.hand !== 'high_die';
  return marked('guide-hold-text', { matches, hand: best.name, limit: combat.hold_limit });
}

function odds({ combat, showsOdds }: Table): string | null {
  if (combat.rerolls_left === 0 || !showsOdds) return null;
  return marked('guide-odds-text');
}

function reroll({ combat }: Table): string | null {
  if (combat.rerolls_left === 0) return null;
  return marked('guide-reroll-text', { count: combat.rerolls_left });
}

function hand({ best, offers, codex }: Table): string {
  const { chips, mult, damage } = best.strike.score;
  const product = marked('guide-hand-product', { chips, mult });
  const sum = withLaterSteps(product, best.strike.steps, codex);
  return paragraph([
    marked('guide-hand-text', { hand: best.name, sum, damage }),
    offers.length > 1 && marked('guide-hand-task'),
  ]);
}

function spare({ offers, best }: Table): string {
  const block = ({ strike }: OfferView): number => strike.score.block;
  const safest = offers.reduce((one, other) => (block(other) > block(one) ? other : one));
  const given = { hand: best.name, block: block(best) };
  const example =
    safest === best
      ? marked('guide-spare-example', given)
      : marked('guide-spare-examples', { ...given, weaker: safest.name, more: block(safest) });
  return paragraph([marked('guide-spare-text'), example]);
}

function intent({ combat }: Table): string | null {
  const enemy = combat.enemies.find((candidate) => candidate.intent);
  if (!enemy?.intent) return null;
  const deeds = paragraph(enemy.intent.deeds.map(({ text }) => text));
  const turns = enemy.countdown?.turns ?? 1;
  const countdown =
    turns > 1 ? marked('guide-intent-waiting', { turns }) : marked('guide-intent-countdown');
  return paragraph([marked('guide-intent-text', { enemy: enemy.name, deeds }), countdown]);
}

function parry({ run, best }: Table): string | null {
  const [atStake, parried] = [best.strike.unblocked, best.parry];
  if (!parried || atStake < run.hp * DANGER || parried.unblocked >= atStake) return null;
  return marked('guide-parry-text', {
    hp: atStake,
    hand: best.name,
    damage: parried.score.damage,
    block: parried.score.block,
    parries: run.parries,
  });
}

const STEPS: Step[] = [
  {
    id: 'hold',
    title: () => t('guide-hold'),
    target: TARGETS.dice,
    text: hold,
    provenBy: ['hold', 'reroll'],
  },
  {
    id: 'odds',
    title: () => t('guide-odds'),
    target: TARGETS.odds,
    text: odds,
    endedBy: ['reroll', 'score'],
  },
  {
    id: 'reroll',
    title: () => t('guide-reroll'),
    target: TARGETS.reroll,
    text: reroll,
    provenBy: ['reroll'],
  },
  {
    id: 'hand',
    title: () => t('guide-hand'),
    target: TARGETS.hands,
    text: hand,
    endedBy: ['pick', 'score'],
  },
  {
    id: 'spare',
    title: () => t('guide-spare'),
    target: TARGETS.hands,
    text: spare,
    endedBy: ['score'],
  },
  {
    id: 'intent',
    title: () => t('guide-intent'),
    target: TARGETS.intents,
    text: intent,
    endedBy: ['score'],
  },
  {
    id: 'strike',
    title: () => t('guide-strike'),
    target: TARGETS.strike,
    text: () => marked('guide-strike-text'),
    provenBy: ['score'],
  },
  {
    id: 'parry',
    title: () => t('guide-parry'),
    target: TARGETS.parry,
    text: parry,
    endedBy: ['parry', 'score'],
  },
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
    if (words) return { id, title: title(), target, text: words, isTask: !endedBy };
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

import type { Codex, Op, Score, Source, Step } from '../generated/protocol';
import { marked, paragraph } from '../text/messages';
import { isSameSource, markedName } from './source-names';

function term(amount: number, source: Source, codex: Codex | null): string {
  return marked('narration-sum-term', { amount, source: markedName(codex, source) });
}

/** The amounts of some kinds of step, added up by source: "+ 18 Pips + 3 Might". */
function addends(steps: Step[], ops: Op[], codex: Codex | null): string {
  const totals: { source: Source; total: number }[] = [];
  for (const { source, amount } of steps.filter(({ op }) => ops.includes(op))) {
    const known = totals.find((other) => isSameSource(other.source, source));
    if (known) known.total += amount;
    else totals.push({ source, total: amount });
  }
  return totals
    .map(({ source, total }) => ` ${total < 0 ? '−' : '+'} ${term(Math.abs(total), source, codex)}`)
    .join('');
}

/** Writes the steps that act on the whole hand after its `product` of chips and mult, marked. */
export function withLaterSteps(product: string, steps: Step[], codex: Codex | null): string {
  let sum = product;
  for (const { op, amount, source } of steps) {
    if (op === 'times') sum = `${sum} × ${term(amount, source, codex)}`;
    if (op === 'plus') sum = `(${sum} + ${term(amount, source, codex)})`;
    if (op === 'cap') {
      sum = marked('narration-sum-capped', { sum, amount, source: markedName(codex, source) });
    }
  }
  return sum;
}

/** A hand's steps written out as one marked sum. Every figure in it is the engine's. */
export function arithmetic(score: Score, steps: Step[], codex: Codex | null): string {
  const base = steps.find(({ op }) => op === 'base') ?? score;
  const chips = marked('narration-sum-chips', { chips: base.chips });
  const bonusChips = addends(steps, ['pips', 'chips'], codex);
  const mult = marked('narration-sum-mult', { mult: base.mult });
  const bonusMult = addends(steps, ['mult'], codex);

  const product = `(${chips}${bonusChips}) × ${bonusMult ? `(${mult}${bonusMult})` : mult}`;
  const sum = withLaterSteps(product, steps, codex);

  const parry = steps.find(({ op }) => op === 'parry');
  const crown = steps.find(({ op }) => op === 'crown');
  const block = addends(steps, ['block'], codex).replace(' + ', '');
  return paragraph([
    marked('narration-sum', { sum, worth: score.worth }),
    crown && marked('narration-sum-crown', { damage: crown.amount }),
    parry && marked('narration-sum-parry', { factor: parry.amount }),
    score.pierces && marked('narration-sum-pierces'),
    block && marked('narration-sum-block', { sum: block }),
  ]);
}

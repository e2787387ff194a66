import type { Codex, Op, Score, Step } from '../generated/protocol';
import { sourceName } from '../ui/codex-lookup';
import { exact } from '../text/format';

/** The amounts of some kinds of step, added up by source: "+ 18 Pips + 3 Might". */
function addends(steps: Step[], ops: Op[], codex: Codex | null): string {
  const totals = new Map<string, number>();
  for (const { source, amount } of steps.filter(({ op }) => ops.includes(op))) {
    const name = sourceName(codex, source);
    totals.set(name, (totals.get(name) ?? 0) + amount);
  }
  return Array.from(
    totals,
    ([name, total]) => ` ${total < 0 ? '−' : '+'} ${exact(Math.abs(total))} ${name}`,
  ).join('');
}

/** Writes the steps that act on the whole hand after its `product` of chips and mult. */
export function withLaterSteps(product: string, steps: Step[], codex: Codex | null): string {
  let sum = product;
  for (const step of steps) {
    const [amount, name] = [exact(step.amount), sourceName(codex, step.source)];
    if (step.op === 'times') sum = `${sum} × ${amount} ${name}`;
    if (step.op === 'plus') sum = `(${sum} + ${amount} ${name})`;
    if (step.op === 'cap') sum = `${sum}, at most ${amount} (${name})`;
  }
  return sum;
}

/** A hand's steps written out as one sum. Every figure in it is the engine's. */
export function arithmetic(score: Score, steps: Step[], codex: Codex | null): string {
  const base = steps.find(({ op }) => op === 'base') ?? score;
  const chips = `${exact(base.chips)} chips${addends(steps, ['pips', 'chips'], codex)}`;
  const bonusMult = addends(steps, ['mult'], codex);
  const mult = `${exact(base.mult)} mult`;

  const product = `(${chips}) × ${bonusMult ? `(${mult}${bonusMult})` : mult}`;
  const sum = withLaterSteps(product, steps, codex);

  const parry = steps.find(({ op }) => op === 'parry');
  const crown = steps.find(({ op }) => op === 'crown');
  const block = addends(steps, ['block'], codex).replace(' + ', '');
  return [
    `${sum} = ${exact(score.worth)}.`,
    crown && `The crown lets ${exact(crown.amount)} through.`,
    parry && `A Parry deals ×${exact(parry.amount)} of that.`,
    score.pierces && 'It pierces block.',
    block && `Block: ${block}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

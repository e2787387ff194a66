import type { Codex, Step } from '../../generated/protocol';
import { stepLabel } from '../../stage/steps';
import { sourceName } from '../../ui/codex-lookup';

export interface ScoreTerm extends ReturnType<typeof stepLabel> {
  name: string;
}

/** A hand's steps as named terms, with the dice that one source counts listed together. */
export function scoreTerms(steps: Step[], codex: Codex | null): ScoreTerm[] {
  const terms: ScoreTerm[] = [];
  for (const [index, step] of steps.entries()) {
    const term = { name: sourceName(codex, step.source), ...stepLabel(step) };
    const last = terms.at(-1);
    const countsOn = step.op === 'pips' && steps[index - 1]?.op === 'pips';
    if (countsOn && last?.name === term.name) last.text += term.text;
    else terms.push(term);
  }
  return terms;
}

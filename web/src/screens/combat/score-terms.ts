import type { Codex, Source, Step } from '../../generated/protocol';
import { isSameSource, markedName } from '../../narration/source-names';
import { stepLabel } from '../../stage/steps';
import { mark } from '../../text/marks';
import { marked } from '../../text/messages';
import { sourceName } from '../../ui/codex-lookup';

export interface ScoreTerm extends ReturnType<typeof stepLabel> {
  source: Source;
  name: string;
}

/** A hand's steps as named terms, with the dice that one source counts listed together. */
export function scoreTerms(steps: Step[], codex: Codex | null): ScoreTerm[] {
  const terms: ScoreTerm[] = [];
  for (const [index, step] of steps.entries()) {
    const term = { source: step.source, name: sourceName(codex, step.source), ...stepLabel(step) };
    const last = terms.at(-1);
    const countsOn = step.op === 'pips' && steps[index - 1]?.op === 'pips';
    if (countsOn && last && isSameSource(last.source, term.source)) last.text += term.text;
    else terms.push(term);
  }
  return terms;
}

/** A term as a marked line of a tooltip. */
export function termLine({ source, text, tone }: ScoreTerm, codex: Codex | null): string {
  const amount = mark(text, 'number');
  const value = tone === 'chips' || tone === 'mult' ? mark(amount, tone) : amount;
  return marked('labelled', { label: markedName(codex, source), value });
}

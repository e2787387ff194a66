import type { Codex, Source, Step } from '../../generated/protocol';
import { stepLabel } from '../../stage/steps';
import { humanised } from '../../ui/format';

export interface Working extends ReturnType<typeof stepLabel> {
  name: string;
}

function sourceName({ kind, id }: Source, codex: Codex | null): string {
  const entries = codex && {
    archetype: codex.archetypes,
    skill: codex.skills,
    modifier: codex.modifiers,
    relic: codex.relics,
    consumable: codex.consumables,
    combo: codex.combos,
    enemy: codex.enemies,
    event: codex.events,
    term: codex.glossary,
  };
  return entries?.[kind].find((entry) => entry.id === id)?.name ?? humanised(id);
}

/** A hand's steps as named terms, with the dice that one source counts listed together. */
export function workings(steps: Step[], codex: Codex | null): Working[] {
  const terms: Working[] = [];
  for (const [index, step] of steps.entries()) {
    const term = { name: sourceName(step.source, codex), ...stepLabel(step) };
    const last = terms.at(-1);
    const countsOn = step.op === 'pips' && steps[index - 1]?.op === 'pips';
    if (countsOn && last?.name === term.name) last.text += term.text;
    else terms.push(term);
  }
  return terms;
}

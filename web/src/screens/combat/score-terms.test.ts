import { expect, test } from 'vitest';
import { scoreTerms } from './score-terms';

const step = (kind, id, op, amount) => ({ source: { kind, id }, op, amount, mult: 1.5 });

test('steps are named after their sources, with one source’s dice together', () => {
  const glossary = [
    { id: 'hand', name: 'Hand' },
    { id: 'pips', name: 'Pips' },
  ];
  const codex = { glossary, relics: [{ id: 'twins_mirror', name: 'Twin’s Mirror' }] };
  const steps = [
    step('term', 'hand', 'base', 10),
    step('term', 'pips', 'pips', 4),
    step('term', 'pips', 'pips', 4),
    step('relic', 'twins_mirror', 'pips', 4),
    step('relic', 'twins_mirror', 'mult', 0.5),
  ];
  expect(scoreTerms(steps, codex).map(({ name, text }) => `${name} ${text}`)).toEqual([
    'Hand 10 × 1.5',
    'Pips +4+4',
    'Twin’s Mirror +4',
    'Twin’s Mirror +0.5 mult',
  ]);
});

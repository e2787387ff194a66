import { expect, test } from 'vitest';
import { lossOf } from './losses';

const [KEPT, LOST] = [{ id: 'kept' }, { id: 'lost' }];

function outcome(...events) {
  const before = { run: { relics: [KEPT, LOST] } };
  const after = { run: { relics: [KEPT], modifiers: [{ id: 'the_purge', name: 'The Purge' }] } };
  return { type: 'accepted', events, before, after };
}

test('a loss names its relics, and the modifier only if that was just taken', () => {
  const lost = { type: 'relic_lost', id: 'lost' };
  const taken = { type: 'modifier_taken', id: 'the_purge' };
  expect(lossOf(outcome(taken, lost))).toEqual({ relics: [LOST], modifier: 'The Purge' });
  expect(lossOf(outcome(lost))).toEqual({ relics: [LOST] });
  expect(lossOf(outcome(taken))).toBeNull();
});

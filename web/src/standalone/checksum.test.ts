import { expect, test } from 'vitest';
import { reconcile, withChecksum } from './checksum';

const [first, second] = [1, 2].map((sequence) =>
  withChecksum({ collection: 'commands', id: 1, sequence, body: '{"gold":40}' }),
);
const changed = { ...first, body: '{"gold":41}' };

test('a record that is changed or missing on either side is taken from the other', () => {
  const whole = { intact: [first, second], repaired: [first] };
  for (const damaged of [[changed, second], [second]]) {
    expect(reconcile(damaged, [first, second])).toEqual(whole);
    expect(reconcile([first, second], damaged)).toEqual(whole);
  }
  expect(reconcile([first], [first]).repaired).toEqual([]);
});

test('a record that is damaged on both sides is an error', () => {
  expect(() => reconcile([changed], [changed])).toThrow('damaged, as is its backup');
});

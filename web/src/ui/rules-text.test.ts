import { expect, test } from 'vitest';
import { fragments, withChanges } from './rules-text';

const TEXT = '+12 chips and +0.5 mult on 3 dice, then ×1.3.';

test('figures are toned by what they add to', () => {
  expect(fragments(TEXT).filter(({ tone }) => tone !== 'plain')).toEqual([
    { text: '+12 chips', tone: 'chips' },
    { text: '+0.5 mult', tone: 'mult' },
    { text: '3', tone: 'number' },
    { text: '×1.3', tone: 'mult' },
  ]);
});

test('no text is lost', () => {
  expect(
    fragments(TEXT)
      .map(({ text }) => text)
      .join(''),
  ).toBe(TEXT);
});

test('a changed figure is shown in place', () => {
  expect(withChanges('Deal 5 to 2 enemies.', 'Deal 7 to 2 enemies.')).toBe(
    'Deal 5 → 7 to 2 enemies.',
  );
});

test('texts whose words differ are both shown', () => {
  expect(withChanges('Use twice.', 'Use 3 times.')).toBe('Use twice.\n→ Use 3 times.');
});

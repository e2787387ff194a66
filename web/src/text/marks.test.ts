import { expect, test } from 'vitest';
import { fragments, plain, tagsToMarks, withChanges } from './marks';

const TEXT = tagsToMarks('<chips><number>+12</number> chips</chips>, then <hex>hexes</hex> 1 die.');

test('each fragment knows the marks that it lies in', () => {
  expect(fragments(TEXT)).toEqual([
    { text: '+12', kinds: ['number', 'chips'] },
    { text: ' chips', kinds: ['chips'] },
    { text: ', then ', kinds: [] },
    { text: 'hexes', kinds: ['hex'] },
    { text: ' 1 die.', kinds: [] },
  ]);
});

test('plain text keeps every word and no mark', () => {
  expect(plain(TEXT)).toBe('+12 chips, then hexes 1 die.');
});

test('a mark that is never opened or never closed loses no text', () => {
  expect(fragments(tagsToMarks('a</hex> b <hex>c')).map(({ text }) => text)).toEqual([
    'a',
    ' b ',
    'c',
  ]);
});

test('a changed figure is shown in place', () => {
  const deal = (damage) => tagsToMarks(`Deal <number>${damage}</number> to <number>2</number>.`);
  expect(plain(withChanges(deal(5), deal(7)))).toBe('Deal 5 → 7 to 2.');
});

test('texts whose words differ are both shown', () => {
  expect(withChanges('Use twice.', 'Use 3 times.')).toBe('Use twice.\n→ Use 3 times.');
});

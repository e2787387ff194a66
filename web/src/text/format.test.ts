import { FluentBundle } from '@fluent/bundle';
import { afterEach, expect, test } from 'vitest';
import { byName, compact, exact, listed, percent, signed, tenths } from './format';
import { language } from './language.svelte';

const english = language.bundles;

function speak(tag) {
  language.bundles = [new FluentBundle(tag)];
}

afterEach(() => {
  language.bundles = english;
});

test.each([
  [0, '0'],
  [2.5, '2.5'],
  [99_999, '99,999'],
  [100_000, '100K'],
  [999_999, '999K'],
  [2 ** 31, '2.14B'],
  [999_999_999_999_999, '999T'],
  [Number.MAX_SAFE_INTEGER, '9000T'],
  [-1_250_000, '−1.25M'],
])('%d is shortened to %s', (amount, text) => {
  expect(compact(amount)).toBe(text);
});

test('the largest amount keeps every digit when shown exactly', () => {
  expect(exact(Number.MAX_SAFE_INTEGER)).toBe('9,007,199,254,740,991');
});

test('a change shows its sign', () => {
  expect([signed(4), signed(-4)]).toEqual(['+4', '−4']);
});

test.each([
  ['en', ['12,345.5', '1.25M', '2.0', '12.5%']],
  ['es', ['12.345,5', '1,25\u00a0M', '2,0', '12,5\u00a0%']],
  ['zh-CN', ['12,345.5', '125万', '2.0', '12.5%']],
])('numbers are written as %s writes them', (tag, texts) => {
  speak(tag);
  expect([exact(12_345.5), compact(1_250_000), tenths(2), percent(0.125)]).toEqual(texts);
});

test.each([
  ['en', '1, 2 and 5'],
  ['es', '1, 2 y 5'],
  ['zh-CN', '1、2和5'],
])('a list in %s reads "%s"', (tag, text) => {
  speak(tag);
  expect(listed(['1', '2', '5'])).toBe(text);
});

test.each([
  ['es', ['Ámbar', 'Nube', 'Ñu', 'Oro']],
  ['zh-CN', ['冰', '风', '火', '雷']],
])('names are in the order of a dictionary of %s', (tag, names) => {
  speak(tag);
  const cards = names.toReversed().map((name) => ({ name }));
  expect(cards.toSorted(byName).map(({ name }) => name)).toEqual(names);
});

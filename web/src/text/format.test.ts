import { expect, test } from 'vitest';
import { compact, counted, exact, humanised, signed } from './format';

test.each([
  [0, '0'],
  [2.5, '2.5'],
  [99_999, '99,999'],
  [100_000, '100K'],
  [999_999, '999K'],
  [2 ** 31, '2.14B'],
  [999_999_999_999_999, '999T'],
  [Number.MAX_SAFE_INTEGER, '9Q'],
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

test('a noun agrees with its count', () => {
  expect([counted(1, 'die', 'dice'), counted(3, 'die', 'dice')]).toEqual(['1 die', '3 dice']);
  expect(counted(0, 'turn')).toBe('0 turns');
});

test('an id reads as words', () => {
  expect(humanised('chain_lock')).toBe('Chain lock');
});

import { expect, test } from 'vitest';
import { EFFECTS, isSting } from './effects';
import { MOST_AT_ONCE, Turnstile } from './turnstile';

const noises = Object.keys(EFFECTS).filter((effect) => !isSting(effect));

test('effects asked for at once come one after another, and the rest are dropped', () => {
  const turnstile = new Turnstile();
  const starts = noises.map((effect) => turnstile.admit(effect, 10)).filter(Boolean);
  expect(starts[0]).toBe(10);
  expect(new Set(starts).size).toBe(starts.length);
  expect(starts.length).toBeLessThanOrEqual(MOST_AT_ONCE);
  expect(starts.at(-1)).toBeLessThanOrEqual(10.2);
});

test('a sting always gets through a crowd, but not over itself', () => {
  const turnstile = new Turnstile();
  for (const effect of noises) turnstile.admit(effect, 0);
  expect(turnstile.admit('victory', 0)).not.toBeNull();
  expect(turnstile.admit('victory', 1)).toBeNull();
  expect(turnstile.admit('victory', 10)).toBe(10);
});

test('every step of a count is heard at normal speed, and only some at four times that', () => {
  const heard = (gap) => {
    const turnstile = new Turnstile();
    const starts = Array.from({ length: 20 }, (_, step) =>
      turnstile.admit('count_chips', step * gap),
    );
    return starts.filter((start) => start !== null).length;
  };
  expect(heard(0.06)).toBe(20);
  expect(heard(0.06 / 4)).toBeLessThanOrEqual(6);
});

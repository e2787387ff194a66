import { expect, test } from 'vitest';
import { EFFECTS, isSting } from './effects';
import { MOST_AT_ONCE, VoiceLimiter } from './voice-limiter';

const noises = Object.keys(EFFECTS).filter((effect) => !isSting(effect));

test('effects asked for at once come one after another, and the rest are dropped', () => {
  const voiceLimiter = new VoiceLimiter();
  const starts = noises.map((effect) => voiceLimiter.admit(effect, 10)).filter(Boolean);
  expect(starts[0]).toBe(10);
  expect(new Set(starts).size).toBe(starts.length);
  expect(starts.length).toBeLessThanOrEqual(MOST_AT_ONCE);
  expect(starts.at(-1)).toBeLessThanOrEqual(10.2);
});

test('a sting always gets through a crowd, but not over itself', () => {
  const voiceLimiter = new VoiceLimiter();
  for (const effect of noises) voiceLimiter.admit(effect, 0);
  expect(voiceLimiter.admit('victory', 0)).not.toBeNull();
  expect(voiceLimiter.admit('victory', 1)).toBeNull();
  expect(voiceLimiter.admit('victory', 10)).toBe(10);
});

test('every step of a count is heard at normal speed, and only some at four times that', () => {
  const heard = (gap) => {
    const voiceLimiter = new VoiceLimiter();
    const starts = Array.from({ length: 20 }, (_, step) =>
      voiceLimiter.admit('count_chips', step * gap),
    );
    return starts.filter((start) => start !== null).length;
  };
  expect(heard(0.06)).toBe(20);
  expect(heard(0.06 / 4)).toBeLessThanOrEqual(6);
});

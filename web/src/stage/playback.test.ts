import { beforeEach, expect, test, vi } from 'vitest';
import { Playback } from './playback.svelte';

beforeEach(() => {
  vi.useFakeTimers();
});

function startAt(pace: number) {
  const log: string[] = [];
  const playback = new Playback(() => pace);
  function* script() {
    log.push('first');
    yield 400;
    log.push('second');
    yield 400;
  }
  playback.play(script(), () => log.push('end'));
  return { log, playback };
}

test.each([
  [1, 400],
  [0.25, 100],
])('at pace %d a beat of 400 lasts %d', (pace, wait) => {
  const { log } = startAt(pace);
  vi.advanceTimersByTime(wait - 1);
  expect(log).toEqual(['first']);
  vi.advanceTimersByTime(1 + wait);
  expect(log).toEqual(['first', 'second', 'end']);
});

test('at instant speed only the end is shown', () => {
  const { log, playback } = startAt(0);
  expect(log).toEqual(['end']);
  expect(playback.playing).toBe(false);
});

test('a script cut short ends once and plays no further', () => {
  const { log, playback } = startAt(1);
  playback.finish();
  playback.finish();
  vi.runAllTimers();
  expect(log).toEqual(['first', 'end']);
});

test('a script that throws still ends', () => {
  const playback = new Playback(() => 1);
  const onEnd = vi.fn();
  function* broken() {
    yield 1;
    throw new Error('broken');
  }
  playback.play(broken(), onEnd);
  expect(() => vi.runAllTimers()).toThrow('broken');
  expect(onEnd).toHaveBeenCalledOnce();
  expect(playback.playing).toBe(false);
});

import { expect, test } from 'vitest';
import { nearestTowards } from './geometry';

const box = (left, top) => ({ left, top, right: left + 10, bottom: top + 10 });

test('a step follows its row past something nearer that is out of line', () => {
  expect(nearestTowards(box(0, 0), [box(15, 30), box(50, 0), box(90, 0)], 'right')).toBe(1);
});

test('a step leaves its line when nothing is in it, but never goes backwards', () => {
  const boxes = [box(40, 30), box(20, 0)];
  expect(nearestTowards(box(0, 0), boxes, 'down')).toBe(0);
  expect(nearestTowards(box(0, 0), boxes, 'up')).toBe(-1);
  expect(nearestTowards(box(0, 0), [], 'left')).toBe(-1);
});

import { expect, test } from 'vitest';
import { floorAfter, floorAt, floorBefore, landmarks } from './floors';

const FLOORS = [1, 6, 9].map((step, index) => ({
  cycle: 0,
  floor: index + 1,
  room: 'fight',
  step,
}));

test.each([
  [0, -1, 0, 1],
  [1, 0, 0, 6],
  [7, 1, 6, 9],
  [9, 2, 6, 12],
])('step %d is on floor %d, between stops at %d and %d', (step, floor, before, after) => {
  expect(floorAt(FLOORS, step)).toBe(floor);
  expect([floorBefore(FLOORS, step), floorAfter(FLOORS, step, 12)]).toEqual([before, after]);
});

test('the timeline of a long run marks only as many bosses as can be told apart', () => {
  const run = (cycles) =>
    Array.from({ length: cycles }, () => ['fight', 'boss', 'boss', 'curse'])
      .flat()
      .map((room, step) => ({ room, step }));
  expect(landmarks(run(2)).map(({ step }) => step)).toEqual([1, 2, 3, 5, 6, 7]);
  expect(landmarks(run(300)).map(({ room }) => room)).toEqual(Array(30).fill('curse'));
});

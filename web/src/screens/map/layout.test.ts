import { expect, test } from 'vitest';
import { touchSizes } from './layout';

const column = (...ys: number[]) => ys.map((y) => ({ x: 50, y }));

test('a room with space around it takes a finger’s width', () => {
  expect(touchSizes(column(0, 60), [], 100, 100)).toEqual([44, 44]);
});

test('crowded rooms share the space between them, and an open one is served first', () => {
  expect(touchSizes(column(0, 38, 76), [], 100, 100)).toEqual([38, 38, 38]);
  expect(touchSizes(column(0, 38, 76), [0], 100, 100)).toEqual([44, 32, 38]);
  expect(touchSizes(column(0, 38, 76), [0, 1], 100, 100)).toEqual([38, 38, 32]);
});

import { expect, test } from 'vitest';
import { refitted } from './area';

const square = (at, side) => ({ left: at, top: at, right: at + side, bottom: at + side });
const current = square(0, 100);

test('an area that holds what is needed is kept', () => {
  expect(refitted(current, square(10, 80))).toBe(current);
});

test('one that is large enough is moved, at the same size', () => {
  expect(refitted(current, square(50, 80))).toEqual(square(50, 100));
});

test.each([120, 20])('one that is too small or far too large gives way to a side of %i', (side) => {
  expect(refitted(current, square(0, side))).toEqual(square(0, side));
});

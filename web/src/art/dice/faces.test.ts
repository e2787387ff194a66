import { expect, test } from 'vitest';
import { cubeFaces, pipCentres } from './faces';

const FACES = [1, 2, 3, 4, 5, 6];

test.each(FACES)('a die showing %i carries each face once', (front) => {
  const faces = cubeFaces(front);
  expect(faces[0]).toEqual(['front', front]);
  expect(faces.map(([, face]) => face).sort()).toEqual(FACES);
});

test.each(FACES)('face %i has that many pips', (face) => {
  expect(new Set(pipCentres(face).map(({ x, y }) => `${x},${y}`)).size).toBe(face);
});

test.each([2, 5, 6])('a carved die showing %i carries its own faces', (front) => {
  const own = [6, 2, 5, 6, 5, 6];
  const carried = cubeFaces(front, own).map(([, face]) => face);
  expect(carried.toSorted()).toEqual(own.toSorted());
});

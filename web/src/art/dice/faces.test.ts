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

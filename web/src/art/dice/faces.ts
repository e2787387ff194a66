export type Side = 'front' | 'back' | 'top' | 'bottom' | 'right' | 'left';

const OPPOSITE_SUM = 7;

/** For each face shown in front, the faces on top and to the right of it. */
const NEIGHBOURS: Record<number, [top: number, right: number]> = {
  1: [2, 3],
  2: [3, 1],
  3: [1, 2],
  4: [1, 5],
  5: [1, 3],
  6: [2, 4],
};

/** Pip centres on a 3 by 3 grid, numbered from the top left in reading order. */
const PIP_CELLS: Record<number, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export const PLAIN_FACES = [1, 2, 3, 4, 5, 6];

/**
 * The six faces of a die that shows `front` to the player. `own` has its faces in the places of a
 * plain die's. An effect may have turned it to a value that it lacks.
 */
export function cubeFaces(front: number, own = PLAIN_FACES): [Side, number][] {
  const place = own.indexOf(front) + 1 || front;
  const [top, right] = NEIGHBOURS[place] ?? [2, 3];
  const at = (plain: number): number => own[plain - 1] ?? plain;
  return [
    ['front', front],
    ['back', at(OPPOSITE_SUM - place)],
    ['top', at(top)],
    ['bottom', at(OPPOSITE_SUM - top)],
    ['right', at(right)],
    ['left', at(OPPOSITE_SUM - right)],
  ];
}

/** Where a face's pips lie on a square of side 100. */
export function pipCentres(face: number): { x: number; y: number }[] {
  return (PIP_CELLS[face] ?? []).map((cell) => ({
    x: 25 + 25 * (cell % 3),
    y: 25 + 25 * Math.floor(cell / 3),
  }));
}

import type { FloorStart } from '../generated/protocol';

/** The position of the floor that a step is on; -1 before the first. */
export function floorAt(floors: FloorStart[], step: number): number {
  return floors.findLastIndex((floor) => floor.step <= step);
}

/** The start of this floor or, from there, of the one before. */
export function floorBefore(floors: FloorStart[], step: number): number {
  return floors.findLast((floor) => floor.step < step)?.step ?? 0;
}

export function floorAfter(floors: FloorStart[], step: number, lastStep: number): number {
  return floors.find((floor) => floor.step > step)?.step ?? lastStep;
}

const MOST_LANDMARKS = 30;

/** What the timeline marks: the bosses, or in a long run only some of the fights with The Curse. */
export function landmarks(floors: FloorStart[]): FloorStart[] {
  const bosses = floors.filter(({ room }) => room === 'boss' || room === 'curse');
  if (bosses.length <= MOST_LANDMARKS) return bosses;
  const curses = bosses.filter(({ room }) => room === 'curse');
  const stride = Math.ceil(curses.length / MOST_LANDMARKS);
  return curses.filter((_, index) => index % stride === 0);
}

import type { Box } from '../util/geometry';
import type { Obstacle } from './placement';

const VITAL = 12;

/** An element counts under each selector that it matches. */
const WEIGHTS: [selector: string, weight: number][] = [
  [':is(button, h1, h2, p, li, dd, [role="meter"], [role="group"]):not(:has(button))', 1],
  // What is needed to play on, and the menu.
  [
    ':is([aria-keyshortcuts], [aria-pressed]):not([data-top-bar] *), nav [aria-keyshortcuts="o"]',
    3,
  ],
  // What a turn is decided by: the enemies, their intents, and Hint.
  ['[data-part="enemies"] button, [data-part="odds"] [aria-keyshortcuts]', VITAL],
];

/** Where the guide's note stands, so that a toast can keep off it. */
export const guideNote: { obstacles: Obstacle[] } = $state({ obstacles: [] });

/** Returns how to give the place up. */
export function reserveForGuide(box: Box): () => void {
  guideNote.obstacles = [{ box, weight: VITAL }];
  return () => (guideNote.obstacles = []);
}

export function boxesOf(selector: string, scope: ParentNode = document): Box[] {
  return Array.from(scope.querySelectorAll(selector))
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, height }) => width > 1 && height > 1);
}

/** What a tip or a toast should not cover. */
export function obstaclesIn(scope: ParentNode | null): Obstacle[] {
  if (!scope) return [];
  return WEIGHTS.flatMap(([selector, weight]) =>
    boxesOf(selector, scope).map((box) => ({ box, weight })),
  );
}

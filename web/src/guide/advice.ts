/** One step of the lesson, or one tip, ready to be shown. */
export interface Advice {
  id: string;
  title: string;
  text: string;
  /** A selector for what it points at. */
  target?: string;
}

/** The controls that advice points at, found by what a screen reader calls them. */
export const TARGETS = {
  dice: '[aria-label="Dice"] button',
  hands: '[aria-label="Hands on offer"] button',
  odds: '[aria-label="Odds"] button:not([aria-keyshortcuts])',
  reroll: '[aria-keyshortcuts="r"]',
  strike: '[aria-keyshortcuts="s"]',
  parry: '[aria-keyshortcuts="p"]',
  knack: '[aria-label^="Knack: "]',
  intents: '[aria-label^="Intent"]',
  enemies: 'li:has([aria-label^="Target "]) button',
  doors: '[aria-label^="Enter: "]',
  relics: '[aria-label^="Relics"] button',
  consumables: '[aria-label="Consumables"] button',
  tools: 'nav[aria-label="Run"] button',
  die: (position: number): string => `[aria-label^="Die ${position + 1}:"]`,
};

/** One step of the lesson, or one tip, ready to be shown. */
export interface Advice {
  id: string;
  title: string;
  text: string;
  /** A selector for what it points at. */
  target?: string;
}

/** The controls that advice points at. */
export const TARGETS = {
  dice: '[data-part="dice"] button',
  hands: '[data-part="hands"] button',
  odds: '[data-part="odds"] button:not([aria-keyshortcuts])',
  reroll: '[aria-keyshortcuts="r"]',
  strike: '[aria-keyshortcuts="s"]',
  parry: '[aria-keyshortcuts="p"]',
  knack: '[data-part="knack"]',
  intents: 'button:has(> [data-part="intent"])',
  enemies: 'li:has([data-part="target"]) button',
  doors: '[data-part="door"]',
  relics: '[data-part="relics"] button',
  consumables: '[data-part="consumables"] button',
  tools: '[data-part="tools"] button',
  die: (position: number): string => `[data-part="dice"] > button:nth-of-type(${position + 1})`,
};

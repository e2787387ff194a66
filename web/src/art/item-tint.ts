import type { Tint } from './tints';

const THEMES: [RegExp, Tint][] = [
  [/\b(fire|burn)\b/i, 'ember'],
  [/\bice\b/i, 'frost'],
  [/\blightning\b/i, 'storm'],
  [/\bwind\b/i, 'gale'],
  [/\bgold\b/i, 'gold'],
  [/\b(heal|regen)/i, 'venom'],
  [/\b(block|parry)\b/i, 'iron'],
  [/\b(reroll|hold)/i, 'spirit'],
  [/\b(element|combo|interfer)/i, 'shadow'],
  [/\b(mult|HP)\b/, 'blood'],
  [/\bchips?\b/i, 'frost'],
];

/** Colours an item that has no tint of its own by what its text is about, so that relics of one build look related. */
export function itemTint({ text, tint }: { text: string; tint?: Tint }): Tint {
  return tint ?? THEMES.find(([theme]) => theme.test(text))?.[1] ?? 'gold';
}

import { fragments } from '../text/marks';
import type { Tint } from './tints';

/** What a text has marked in any language. The first that fits wins. */
const THEMES: [terms: string[], Tint][] = [
  [['fire', 'burn'], 'ember'],
  [['ice'], 'frost'],
  [['lightning'], 'storm'],
  [['wind'], 'gale'],
  [['gold'], 'gold'],
  [['heal', 'regen'], 'venom'],
  [['block', 'parry'], 'iron'],
  [['reroll', 'hold_limit'], 'spirit'],
  [['element', 'combo', 'combo_power', 'interference'], 'shadow'],
  [['mult', 'hp'], 'blood'],
  [['chips'], 'frost'],
];

/** Colours an item that has no tint of its own by what its text is about, so that relics of one build look related. */
export function itemTint({ text, tint }: { text: string; tint?: Tint }): Tint {
  if (tint) return tint;
  const marked = fragments(text).flatMap(({ kinds }) => kinds);
  return THEMES.find(([terms]) => terms.some((term) => marked.includes(term)))?.[1] ?? 'gold';
}

import { t } from '../text/messages';

export interface PadButton {
  /** In the standard mapping. */
  index: number;
  id: string;
  label: () => string;
  /** It stands for the first of these keys that does something on the screen. */
  keys: string[];
}

export const CONFIRM = 0;
export const BACK = 1;

export const PAD_BUTTONS: PadButton[] = [
  { index: CONFIRM, id: 'A', label: () => t('input-pad-confirm'), keys: [] },
  { index: BACK, id: 'B', label: () => t('input-pad-back'), keys: ['Escape', 'g'] },
  { index: 2, id: 'X', label: () => t('input-pad-reroll'), keys: ['r'] },
  { index: 3, id: 'Y', label: () => t('input-pad-strike'), keys: ['s'] },
  { index: 4, id: 'LB', label: () => t('input-pad-parry'), keys: ['p', '['] },
  { index: 5, id: 'RB', label: () => t('input-pad-target'), keys: ['ArrowRight', ']'] },
  { index: 6, id: 'LT', label: () => t('input-pad-hold'), keys: ['h'] },
  { index: 7, id: 'RT', label: () => t('input-pad-hand'), keys: ['ArrowDown'] },
  { index: 10, id: 'L3', label: () => t('input-pad-chart'), keys: ['a'] },
  { index: 11, id: 'R3', label: () => t('input-pad-log'), keys: ['j'] },
  { index: 8, id: 'Select', label: () => t('input-pad-help'), keys: ['?'] },
  { index: 9, id: 'Start', label: () => t('input-pad-menu'), keys: ['o', ','] },
];

/** What is printed on a button. */
export function buttonName({ id }: PadButton): string {
  return t('input-pad-button', { button: id });
}

export interface PadButton {
  /** In the standard mapping. */
  index: number;
  name: string;
  label: string;
  /** It stands for the first of these keys that does something on the screen. */
  keys: string[];
}

export const CONFIRM = 0;
export const BACK = 1;

export const PAD_BUTTONS: PadButton[] = [
  { index: CONFIRM, name: 'A', label: 'Press the control in focus', keys: [] },
  { index: BACK, name: 'B', label: 'Back, or put a tip away', keys: ['Escape', 'g'] },
  { index: 2, name: 'X', label: 'Reroll', keys: ['r'] },
  { index: 3, name: 'Y', label: 'Strike', keys: ['s'] },
  { index: 4, name: 'LB', label: 'Parry, or the tab before', keys: ['p', '['] },
  { index: 5, name: 'RB', label: 'Next target, or the next tab', keys: ['ArrowRight', ']'] },
  { index: 6, name: 'LT', label: 'Hold the chosen hand', keys: ['h'] },
  { index: 7, name: 'RT', label: 'Next hand', keys: ['ArrowDown'] },
  { index: 10, name: 'L3', label: 'Hand chart', keys: ['a'] },
  { index: 11, name: 'R3', label: 'Combat log', keys: ['j'] },
  { index: 8, name: 'Select', label: 'Help', keys: ['?'] },
  { index: 9, name: 'Start', label: 'Menu, or settings', keys: ['o', ','] },
];

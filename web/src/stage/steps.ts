import type { Step } from '../generated/protocol';
import { compact, signed } from '../text/format';
import type { Cue } from './stage.svelte';

/** One step of a hand's arithmetic, in a word or two. */
export function stepLabel({ op, amount, mult }: Step): { text: string; tone: Cue['tone'] } {
  switch (op) {
    case 'base':
      return { text: `${compact(amount)} × ${compact(mult)}`, tone: 'text' };
    case 'pips':
      return { text: signed(amount), tone: 'chips' };
    case 'chips':
      return { text: `${signed(amount)} ${amount === 1 ? 'chip' : 'chips'}`, tone: 'chips' };
    case 'mult':
      return { text: `${signed(amount)} mult`, tone: 'mult' };
    case 'times':
    case 'parry':
      return { text: `×${compact(amount)}`, tone: 'gold' };
    case 'plus':
      return { text: signed(amount), tone: 'gold' };
    case 'cap':
      return { text: `at most ${compact(amount)}`, tone: 'hex' };
    case 'crown':
      return { text: `${compact(amount)} through`, tone: 'hex' };
    case 'pierce':
      return { text: 'pierces', tone: 'gold' };
    case 'block':
      return { text: `${signed(amount)} block`, tone: 'block' };
    case 'hp_cost':
      return { text: `−${compact(amount)} HP`, tone: 'harm' };
  }
}

/** Whether a step changes the whole hand, after chips and mult are multiplied. */
export function actsOnWhole({ op }: Step): boolean {
  return ['times', 'parry', 'plus', 'cap'].includes(op);
}

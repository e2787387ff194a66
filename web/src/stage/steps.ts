import type { Step } from '../generated/protocol';
import { compact, signed } from '../text/format';
import { figure, t } from '../text/messages';
import type { Cue } from './stage.svelte';

/** One step of a hand's arithmetic, in a word or two. */
export function stepLabel({ op, amount, mult }: Step): { text: string; tone: Cue['tone'] } {
  const gain = { amount: figure(amount, signed) };
  const size = { amount: figure(amount, compact) };
  switch (op) {
    case 'base':
      return { text: `${compact(amount)} × ${compact(mult)}`, tone: 'text' };
    case 'pips':
      return { text: signed(amount), tone: 'chips' };
    case 'chips':
      return { text: t('stage-step-chips', gain), tone: 'chips' };
    case 'mult':
      return { text: t('stage-step-mult', gain), tone: 'mult' };
    case 'times':
    case 'parry':
      return { text: `×${compact(amount)}`, tone: 'gold' };
    case 'plus':
      return { text: signed(amount), tone: 'gold' };
    case 'cap':
      return { text: t('stage-step-cap', size), tone: 'hex' };
    case 'crown':
      return { text: t('stage-step-crown', size), tone: 'hex' };
    case 'pierce':
      return { text: t('stage-step-pierce'), tone: 'gold' };
    case 'block':
      return { text: t('stage-step-block', gain), tone: 'block' };
    case 'hp_cost':
      return { text: t('stage-step-cost', size), tone: 'harm' };
  }
}

/** Whether a step changes the whole hand, after chips and mult are multiplied. */
export function actsOnWhole({ op }: Step): boolean {
  return ['times', 'parry', 'plus', 'cap'].includes(op);
}

import type { Tint } from '../tints';

export type DieElement = 'fire' | 'ice' | 'lightning' | 'wind';

export interface DieMaterial {
  icon: string;
  tint: Tint;
}

const DIE_MARKS = ['lock', 'chain_lock', 'steal', 'hex', 'crack', 'corrupt'] as const;
export type DieMark = (typeof DIE_MARKS)[number];

export function isDieMark(interference: string): interference is DieMark {
  return DIE_MARKS.some((mark) => mark === interference);
}

export const ELEMENT_TINTS: Record<DieElement, Tint> = {
  fire: 'ember',
  ice: 'frost',
  lightning: 'storm',
  wind: 'gale',
};

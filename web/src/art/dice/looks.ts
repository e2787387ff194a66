import type { Tint } from '../tints';

export type DieElement = 'fire' | 'ice' | 'lightning' | 'wind';
export type DieMark = 'lock' | 'chain_lock' | 'steal' | 'hex' | 'crack' | 'corrupt';

export const ELEMENT_TINTS: Record<DieElement, Tint> = {
  fire: 'ember',
  ice: 'frost',
  lightning: 'storm',
  wind: 'gale',
};

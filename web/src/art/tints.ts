import type { Status } from '../generated/protocol';

/** The colour schemes of `styles/palette.css`, chosen with a `data-tint` attribute. */
export type Tint =
  | 'bone'
  | 'blood'
  | 'ember'
  | 'frost'
  | 'storm'
  | 'gale'
  | 'venom'
  | 'shadow'
  | 'gold'
  | 'iron'
  | 'spirit'
  | 'earth'
  | 'cursed';

export const STATUS_TINTS: Record<Status, Tint> = {
  burn: 'ember',
  weak: 'bone',
  exposed: 'blood',
  might: 'gold',
  regen: 'venom',
  ward: 'spirit',
  tailwind: 'gale',
};

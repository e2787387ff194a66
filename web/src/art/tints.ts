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

import type { Tint } from '../../tints';
import type { Brush } from '../brush';

export type Motion = 'float' | 'sway' | 'turn' | 'breathe';

/** Something that stands on the stage, with its foot at `x`, `y`. All three are in stage units. */
export interface Piece {
  /** A `robed` figure wears the icon as its head. */
  shape: 'carving' | 'robed' | 'flame' | 'table' | 'plinth' | 'logs' | 'rays';
  x: number;
  y: number;
  /** Its width. */
  size: number;
  icon?: string;
  tint?: Tint;
  motion?: Motion;
}

/** A small scene in a side chamber. What matters lies within 300 units of the centre. */
export interface Setting {
  /** The colour of its light, and of what drifts in the air. */
  tint: Tint;
  /** Painted before the lighting pass, and so lit by it. */
  furnish?: (brush: Brush) => void;
  /** Painted afterwards: water, and things that glow. */
  finish?: (brush: Brush) => void;
  /** Back to front. */
  pieces: Piece[];
}

export type Place = [x: number, y: number, size: number];

export function piece(shape: Piece['shape'], [x, y, size]: Place, tint?: Tint): Piece {
  return { shape, x, y, size, tint };
}

export function carving(icon: string, tint: Tint, place: Place, motion?: Motion): Piece {
  return { ...piece('carving', place, tint), icon, motion };
}

export function robed(icon: string, tint: Tint, place: Place): Piece {
  return { ...piece('robed', place, tint), icon, motion: 'breathe' };
}

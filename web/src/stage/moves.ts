import type { Gait } from '../art/gaits';
import { mix, type Shot } from './effects/effect';

/** A one-off movement of whatever stands at a spot. */
export type Move = (shot: Shot) => { keyframes: Keyframe[]; duration: number };

/** How long a lunge takes to connect. */
export const LUNGE_MS = 240;

export function punch(force = 0): Move {
  const peak = `scale(${mix(1.22, 1.75, force)}) rotate(${Math.random() < 0.5 ? -5 : 5}deg)`;
  const keyframes = [
    { transform: peak, offset: 0.2, easing: 'ease-in-out' },
    { transform: 'scale(0.95)', offset: 0.65 },
  ];
  return () => ({ keyframes, duration: mix(240, 420, force) });
}

export const hop: Move = () => ({
  keyframes: [
    { transform: 'translateY(-26%) scale(1.16) rotate(-6deg)', offset: 0.25, easing: 'ease-in' },
    { transform: 'translateY(3%) scale(1.06, 0.92)', offset: 0.7 },
  ],
  duration: 280,
});

/** Shakes by up to `reach` rem, in whole pixels, since subpixel offsets are far slower to draw. */
export function shudder(reach: number, duration = 320): Move {
  return ({ rem }) => ({
    keyframes: [-1, 0.9, -0.7, 0.55, -0.4, 0.25, -0.1, 0, 0].map((swing) => ({
      transform: `translate(${Math.round(swing * reach * rem)}px, ${Math.round(-0.45 * swing * reach * rem)}px)`,
      easing: 'steps(1)',
    })),
    duration,
  });
}

/** An enemy's movement for a move that is not an attack. */
export const cast: Move = () => ({
  keyframes: [
    { transform: 'translateY(3%) scale(1.05, 0.93)', offset: 0.25 },
    { transform: 'translateY(-8%) scale(1.08, 1.12)', offset: 0.55 },
  ],
  duration: 420,
});

/** A knock-back, which goes further and lasts longer with `force`. */
export function flinch(force: number): Move {
  return ({ from, at }) => {
    const away = (at.x >= from.x ? 1 : -1) * mix(4, 24, force);
    const squash = mix(0.97, 0.8, force);
    const struck = `translate(${away}%, ${-6 * force}%) rotate(${away * 0.8}deg) scale(${squash}, 1)`;
    return {
      keyframes: [
        { transform: struck, offset: 0.06 },
        { transform: struck, offset: mix(0.1, 0.42, force), easing: 'ease-in-out' },
        { transform: `translateX(${-away / 4}%) rotate(${-away / 4}deg)`, offset: 0.75 },
      ],
      duration: mix(280, 640, force),
    };
  };
}

/** Each gait's wind-up, and what share of the way it then covers. */
const LUNGES: Record<Gait, { gather: string; share: number; blow: string }> = {
  march: { gather: 'translateX(10%) rotate(10deg)', share: 0.5, blow: 'rotate(-16deg)' },
  loom: { gather: 'translateY(-26%) scale(1.12)', share: 0.3, blow: 'scale(1.35, 1.1)' },
  prowl: { gather: 'translateY(9%) scale(1.15, 0.78)', share: 0.8, blow: 'scale(1.2, 0.95)' },
  hover: { gather: 'translate(12%, -24%) rotate(14deg)', share: 0.65, blow: 'rotate(-28deg)' },
  writhe: { gather: 'translateX(8%) skewX(-16deg)', share: 0.4, blow: 'skewX(24deg) scale(1.15)' },
  flicker: { gather: 'scale(0.8)', share: 0.2, blow: 'scale(1.4)' },
};

/** Whoever scores a hand barely moves, since the hand flies as a projectile. */
const HURL = { gather: 'translateY(4%) scale(0.94)', share: 0.1, blow: 'scale(1.12)' };

/** Lunges towards the cue's `from` spot. */
export function lunge(manner: Gait | 'hurl'): Move {
  const { gather, share, blow } = manner === 'hurl' ? HURL : LUNGES[manner];
  return ({ from, at }) => {
    const reach = `translate(${(from.x - at.x) * share}px, ${(from.y - at.y) * share}px)`;
    return {
      keyframes: [
        { transform: 'none', easing: 'ease-out' },
        { transform: gather, offset: 0.3, easing: 'ease-in' },
        { transform: `${reach} ${blow}`, offset: 0.5, easing: 'ease-in-out' },
        { transform: 'none' },
      ],
      duration: 2 * LUNGE_MS,
    };
  };
}

import { isMotionReduced, paceAt } from '../motion';
import type { Side } from './faces';
import { drawSolid, type Skin, type Vector } from './solid';

export const TUMBLE_MS = 600;

/** The side of the canvas, where the die's is 100. */
const CANVAS_SIDE = 160;
const SPIN_DEGREES = 720;
/** The share of the throw after which the die only rocks on its edge. */
const LANDED = 0.8;

function skinOf(die: Element): Skin {
  const style = getComputedStyle(die);
  const colour = (name: string): string => style.getPropertyValue(`--die-${name}`);
  return { lit: colour('lit'), body: colour('body'), edge: colour('edge'), pip: colour('pip') };
}

function bounces(drift: number): Keyframe[] {
  return [
    { transform: 'none', easing: 'ease-out' },
    { transform: `translate(${drift}%, -85%) scale(1.15)`, offset: 0.24, easing: 'ease-in' },
    {
      transform: `translate(${drift / 2}%, 4%) scale(1.06, 0.92)`,
      offset: 0.52,
      easing: 'ease-out',
    },
    { transform: `translate(${drift / 4}%, -20%)`, offset: 0.66, easing: 'ease-in' },
    { transform: 'none', offset: LANDED },
  ];
}

/** How far the die still has to turn: it slows, tips past its rest, and rocks back. */
function degreesLeft(age: number): number {
  if (age < LANDED) return SPIN_DEGREES * (1 - age / LANDED) ** 1.5;
  return -11 * Math.sin((Math.PI * (age - LANDED)) / (1 - LANDED));
}

/**
 * Throws a die: `hopper` bounces while the solid on `canvas` spins to rest. Returns a function
 * that stops it, or null if it is not to move.
 */
export function tumble(
  hopper: HTMLElement,
  canvas: HTMLCanvasElement,
  faces: () => [Side, number][],
  onRest: () => void,
): (() => void) | null {
  if (isMotionReduced()) return null;
  const duration = TUMBLE_MS * paceAt(hopper) * (0.75 + Math.random() * 0.25);
  if (duration <= 0) return null;

  const sway = Math.random() * 2 - 1;
  const skin = skinOf(hopper);
  const axis: Vector = [1, sway, Math.random() - 0.5];
  const scale = (hopper.offsetWidth * devicePixelRatio) / 100;
  let hop: Animation | undefined;

  /** Not before the first frame, so that every die is measured before any moves. */
  function start(): Animation {
    const side = Math.ceil(CANVAS_SIDE * scale);
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
    return hopper.animate(bounces(30 * sway), { duration });
  }

  let frame = requestAnimationFrame(function draw() {
    hop ??= start();
    const context = canvas.getContext('2d');
    if (!context || hop.playState !== 'running') return onRest();
    context.reset();
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    drawSolid(context, faces(), skin, axis, degreesLeft(Number(hop.currentTime) / duration));
    frame = requestAnimationFrame(draw);
  });
  return () => {
    cancelAnimationFrame(frame);
    hop?.cancel();
  };
}

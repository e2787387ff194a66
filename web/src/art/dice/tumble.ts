import { animate, paceAt } from '../motion';

export const TUMBLE_MS = 600;

function eitherWay(): number {
  return Math.random() < 0.5 ? -1 : 1;
}

/** Throws a die: `hopper` bounces while `cube` spins to rest. Returns the spin, if there is one. */
export function tumble(hopper: Element, cube: Element): Animation | null {
  const duration = TUMBLE_MS * paceAt(cube) * (0.8 + Math.random() * 0.2);
  const drift = eitherWay() * Math.random() * 30;
  animate(
    hopper,
    [
      { transform: 'none', easing: 'ease-out' },
      { transform: `translate(${drift}%, -75%)`, offset: 0.25, easing: 'ease-in' },
      { transform: `translate(${drift / 2}%, 0)`, offset: 0.55, easing: 'ease-out' },
      { transform: `translate(${drift / 4}%, -18%)`, offset: 0.72, easing: 'ease-in' },
      { transform: 'none', offset: 0.88 },
    ],
    { duration },
  );
  const spin = `rotateX(540deg) rotateY(${eitherWay() * 270}deg) rotateZ(${eitherWay() * 90}deg)`;
  return animate(
    cube,
    [{ transform: spin }, { transform: 'rotateX(0deg) rotateY(0deg) rotateZ(0deg)' }],
    { duration, easing: 'cubic-bezier(0.25, 0.5, 0.45, 1)' },
  );
}

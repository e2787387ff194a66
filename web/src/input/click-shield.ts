import { showOnTop } from '../util/on-top';

/** How far apart, in pixels, two presses may be and still count as the same place. */
function toleranceOf({ pointerType }: PointerEvent): number {
  return pointerType === 'mouse' ? 10 : 36;
}

export function isSamePlace(press: PointerEvent, other: PointerEvent): boolean {
  return (
    Math.hypot(other.clientX - press.clientX, other.clientY - press.clientY) < toleranceOf(press)
  );
}

/** Covers the place of a press with an invisible element. `host` is the open dialog, if any. */
export function shieldAt(press: PointerEvent, host: Element): HTMLElement {
  const tolerance = toleranceOf(press);
  const shield = document.createElement('div');
  shield.setAttribute('popover', 'manual');
  shield.toggleAttribute('data-shield', true);
  Object.assign(shield.style, {
    left: `${press.clientX - tolerance}px`,
    top: `${press.clientY - tolerance}px`,
    width: `${2 * tolerance}px`,
    height: `${2 * tolerance}px`,
  });
  // A press on it leaves the focus where it is.
  shield.onmousedown = (event) => event.preventDefault();
  host.append(shield);
  showOnTop(shield);
  return shield;
}

import { showOnTop } from '../util/on-top';

/** How far, in pixels, the second of two presses strays from the first. */
function toleranceOf({ pointerType }: PointerEvent): number {
  return pointerType === 'mouse' ? 10 : 36;
}

export function isSamePlace(press: PointerEvent, other: PointerEvent): boolean {
  return (
    Math.hypot(other.clientX - press.clientX, other.clientY - press.clientY) < toleranceOf(press)
  );
}

/** Lays an unseen patch over the place of a press. Under a dialog, the `host` must be that dialog. */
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

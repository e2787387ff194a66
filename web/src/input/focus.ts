import { nearestTowards, type Direction } from '../util/geometry';
import { device } from './device.svelte';
import { layers } from './layers.svelte';
import { liveBindings } from './shortcut';

/** Tabs and skills are out of the Tab order only because their own arrow keys reach them. */
const CONTROL = `:is(button, a[href], input, select, textarea):not(:disabled, [tabindex='-1']),
  [role='tab'], [data-skill]`;
/** A gamepad starts on the first of these that the screen has. */
const STARTING_CONTROLS = [
  '[data-part="dice"] button',
  '[aria-keyshortcuts="1"]:not([data-part="library-links"] *)',
  '[aria-selected="true"]',
  '[aria-keyshortcuts="Enter"]',
  '[aria-keyshortcuts]:not([data-top-bar] *)',
  ':not([data-top-bar] *)',
];
const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
/** Of the scrolling box's height. */
const SCROLL_STEP = 0.4;

function isDrawn(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
}

function inReach(selector: string): HTMLElement[] {
  const scope = layers.topmostDialog() ?? document;
  return Array.from(scope.querySelectorAll<HTMLElement>(selector)).filter(
    (element) => !element.closest('[inert]') && isDrawn(element),
  );
}

export function focusedControl(): HTMLElement | null {
  return inReach(CONTROL).find((control) => control === document.activeElement) ?? null;
}

function focusStartingControl(): void {
  const controls = inReach(CONTROL);
  const starts = STARTING_CONTROLS.map((start) => controls.find((it) => it.matches(start)));
  (starts.find(Boolean) ?? controls[0])?.focus();
}

/**
 * Puts the focus at the start of the screen. For a keyboard that is the heading: a screen reader
 * reads it, Tab leads on to the choices, and a stray Enter chooses nothing.
 */
export function placeFocus(): void {
  if (device.isGamepad) return focusStartingControl();
  const [heading] = inReach('h1');
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** Whether the focus is nowhere, as it is once its control has gone or been disabled. */
export function isFocusLost(): boolean {
  const focused = document.activeElement;
  return !focused || focused.matches('body, :disabled, [inert] *');
}

function canScroll(box: Element, by: number): boolean {
  const room = by < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop;
  return room > 1 && /auto|scroll/.test(getComputedStyle(box).overflowY);
}

/** The box around the focus that can scroll that way, or else any such box on the screen. */
function scroller(by: number): HTMLElement | undefined {
  const boxes = inReach('div').filter((box) => canScroll(box, by));
  return boxes.findLast((box) => box.contains(document.activeElement)) ?? boxes[0];
}

export function scrollNearFocus(pixels: number): void {
  scroller(pixels)?.scrollBy(0, pixels);
}

/** Scrolls instead of moving the focus, if moving it would pass over text unseen. */
function scrollsFirst(from: Element, to: Element | undefined, sign: number): boolean {
  const box = scroller(sign);
  if (!box || (to && !box.contains(from))) return false;
  const step = box.clientHeight * SCROLL_STEP;
  if (to && box.contains(to)) {
    const [frame, next] = [box.getBoundingClientRect(), to.getBoundingClientRect()];
    if (next.top < frame.bottom + step && next.bottom > frame.top - step) return false;
  }
  box.scrollBy(0, sign * step);
  return true;
}

/** Moves the focus to the nearest control that way, or scrolls. */
export function moveFocus(direction: Direction): void {
  const sign = { up: -1, down: 1, left: 0, right: 0 }[direction];
  const from = focusedControl();
  if (!from) {
    const focused = document.activeElement;
    const isReading = focused && sign !== 0 && canScroll(focused, sign);
    return isReading
      ? focused.scrollBy(0, sign * focused.clientHeight * SCROLL_STEP)
      : focusStartingControl();
  }
  const others = inReach(CONTROL).filter((control) => control !== from);
  const boxes = others.map((control) => control.getBoundingClientRect());
  const to = others[nearestTowards(from.getBoundingClientRect(), boxes, direction)];
  if (sign === 0 || !scrollsFirst(from, to, sign)) to?.focus();
}

/** Lets the arrow keys move the focus wherever they have no other use. */
export function followArrow(event: KeyboardEvent): void {
  const direction = ARROWS[event.key];
  if (!direction || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)
    return;
  if (document.activeElement?.matches('input:not([type="checkbox"]), textarea, select')) return;
  if (liveBindings().some(({ key }) => key === event.key)) return;
  event.preventDefault();
  moveFocus(direction);
}

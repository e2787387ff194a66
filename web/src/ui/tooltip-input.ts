import { on } from 'svelte/events';
import { device } from '../input/device.svelte';
import { activeTooltip, anchors, hasVisibleFocus, type Anchor } from './tooltip.svelte';

const LONG_PRESS_MS = 400;

/** The anchors around an event's target, from the inside out. */
function anchorsAround(event: Event): Anchor[] {
  return event.composedPath().flatMap((target) => anchors.get(target) ?? []);
}

function show({ element, tip }: Anchor): void {
  if (element.isConnected) activeTooltip.show(element, tip());
}

function isReadingWord({ touch }: Anchor): boolean {
  return touch === 'word' && device.isFinger;
}

function arrive(event: PointerEvent | FocusEvent): void {
  const anchor = event.target && anchors.get(event.target);
  if (!anchor) return;
  const isByPointer = event instanceof PointerEvent;
  if (isByPointer ? event.pointerType === 'mouse' : hasVisibleFocus(anchor.element)) show(anchor);
}

function leave(event: PointerEvent | FocusEvent): void {
  if (event instanceof PointerEvent && event.pointerType !== 'mouse') return;
  if (event.target instanceof HTMLElement) activeTooltip.hide(event.target);
}

/** Opens and closes every tip of the page, with one set of listeners. Returns how to stop. */
export function followAnchors(): () => void {
  let timer: number | undefined;
  let pressedLong = false;
  const cancelPress = (): void => clearTimeout(timer);

  function startPress(event: PointerEvent): void {
    cancelPress();
    pressedLong = false;
    const [anchor] = anchorsAround(event);
    if (!anchor || event.pointerType === 'mouse') return;
    timer = window.setTimeout(() => {
      pressedLong = true;
      show(anchor);
    }, LONG_PRESS_MS);
  }

  /** A word's tip opens here, since a disabled control fires no click. */
  function endPress(event: PointerEvent): void {
    cancelPress();
    anchorsAround(event).filter(isReadingWord).forEach(show);
  }

  function click(event: MouseEvent): void {
    for (const anchor of anchorsAround(event).toReversed()) {
      if (anchor.touch === 'tap') show(anchor);
      else if (pressedLong || isReadingWord(anchor)) event.stopPropagation();
      else activeTooltip.hide(anchor.element);
    }
    pressedLong = false;
  }

  function withholdMenu(event: MouseEvent): void {
    if (anchorsAround(event).length > 0) event.preventDefault();
  }

  // Several of these do not bubble, and a click has to be stopped before it reaches its control.
  const early = { capture: true };
  const listeners = [
    on(document, 'pointerenter', arrive, early),
    on(document, 'pointerleave', leave, early),
    on(document, 'focus', arrive, early),
    on(document, 'blur', leave, early),
    on(document, 'pointerdown', startPress, early),
    on(document, 'pointerup', endPress, early),
    on(document, 'pointercancel', cancelPress, early),
    on(document, 'contextmenu', withholdMenu, early),
    on(document, 'click', click, early),
  ];
  return () => {
    for (const stopListening of listeners) stopListening();
    cancelPress();
  };
}

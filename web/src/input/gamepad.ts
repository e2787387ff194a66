import { on } from 'svelte/events';
import type { Direction } from '../util/geometry';
import { device } from './device.svelte';
import { doublePress } from './double-press.svelte';
import { moveFocus, placeFocus, scrollNearFocus, focusedControl } from './focus';
import { layers } from './layers.svelte';
import { BACK, CONFIRM, PAD_BUTTONS } from './pad-buttons';
import { PadReader, type PadInput } from './pad-reader';
import { liveBindings } from './shortcut';

/** Dispatches a key event, so that buttons share the keyboard's handlers. True if none took it. */
function type(key: string): boolean {
  const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
  return (document.activeElement ?? document.body).dispatchEvent(event);
}

/** Steps a slider or a list, which a browser does only for real keys. False for other controls. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(step);
  } else {
    return false;
  }
  for (const name of ['input', 'change']) control.dispatchEvent(new Event(name, { bubbles: true }));
  return true;
}

function confirm(): void {
  const control = focusedControl();
  if (!control) {
    // A key that nothing is bound to still cuts an animation short.
    type('Unidentified');
    placeFocus();
  } else if (control instanceof HTMLSelectElement) {
    adjust(control, 1);
  } else if (type('Enter')) {
    control.click();
  }
}

function press(button: number): void {
  if (button === CONFIRM) return confirm();
  const keys = PAD_BUTTONS.find(({ index }) => index === button)?.keys ?? [];
  const live = liveBindings().map(({ key }) => key);
  const key = keys.find((candidate) => live.includes(candidate));
  // A text field would keep the key for itself.
  if (key && focusedControl()?.matches('input, textarea, select')) focusedControl()?.blur();
  const isUnanswered = type(key ?? 'Unidentified');
  if (isUnanswered && button === BACK) layers.close(1);
}

function move(direction: Direction): void {
  doublePress.reset();
  const control = focusedControl();
  const step = { left: -1, right: 1, up: 0, down: 0 }[direction];
  const isAdjusted = step !== 0 && control instanceof HTMLInputElement && adjust(control, step);
  if (!isAdjusted) moveFocus(direction);
}

function handleInput(input: PadInput): void {
  device.isGamepad = true;
  if (input.type === 'press') press(input.button);
  else if (input.type === 'move') move(input.direction);
  else scrollNearFocus(input.pixels);
}

function connectedPads(): Gamepad[] {
  // A page that is not a secure context has no gamepads at all.
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** Plays the page from any gamepad, polling only while one is connected. Returns how to stop. */
export function followGamepads(): () => void {
  const reader = new PadReader();
  let frame = 0;

  function poll(now: number): void {
    const pads = connectedPads();
    frame = pads.length > 0 ? requestAnimationFrame(poll) : 0;
    reader.read(pads, now).forEach(handleInput);
  }

  function wake(): void {
    frame ||= requestAnimationFrame(poll);
  }

  function leaveGamepad(event: Event): void {
    if (event.isTrusted) device.isGamepad = false;
  }

  const listeners = [
    on(window, 'gamepadconnected', wake),
    on(window, 'keydown', leaveGamepad, { capture: true }),
    on(window, 'pointerdown', leaveGamepad, { capture: true }),
  ];
  wake();
  return () => {
    for (const stopListening of listeners) stopListening();
    cancelAnimationFrame(frame);
  };
}

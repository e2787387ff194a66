import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { device } from './device.svelte';
import { layers } from './layers.svelte';
import { meaningsOf } from './layouts';

const TEXT_FIELD = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(TEXT_FIELD);
}

/** Whether a key press belongs to the browser or to the control that has the focus. */
function isHandledElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.repeat) return true;
  // Windows reports AltGr, which types the brackets on many layouts, as Ctrl and Alt.
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (isChord && !event.getModifierState('AltGraph')) return true;
  if (!(event.target instanceof Element)) return false;
  if (isTyping(event)) return event.key !== 'Escape';
  if (event.key.startsWith('Arrow')) return event.target.matches('input');
  if (event.key === 'Enter' && device.hasPointerFocus) return false;
  return ['Enter', ' '].includes(event.key) && event.target.matches('button, a, summary, input');
}

function isOutOfReach({ element, anywhere }: Binding): boolean {
  if (anywhere) return false;
  return (
    element.closest('[inert], [data-watched]') !== null ||
    layers.topmostDialog()?.contains(element) === false
  );
}

interface Binding {
  key: string;
  element: Element;
  action: () => void;
  /** What the key does, when the element's own name does not say. */
  label?: string;
  anywhere?: boolean;
}

const bindings = new Set<Binding>();

/** The keys that would work at this moment. */
export function liveBindings(): Binding[] {
  return Array.from(bindings).filter((binding) => !isOutOfReach(binding));
}

/** The binding that was made first takes the key. */
function bindingOf(key: string): Binding | undefined {
  return Array.from(bindings).find(
    (binding) => binding.key.toLowerCase() === key && !isOutOfReach(binding),
  );
}

function press(event: KeyboardEvent): void {
  if (isHandledElsewhere(event)) return;
  const binding = meaningsOf(event).map(bindingOf).find(Boolean);
  if (!binding) return;
  event.preventDefault();
  binding.action();
}

let stopListening: (() => void) | undefined;

function bind(binding: Binding): () => void {
  if (bindings.size === 0) stopListening = on(window, 'keydown', press);
  bindings.add(binding);
  return () => {
    bindings.delete(binding);
    if (bindings.size === 0) stopListening?.();
  };
}

/**
 * Runs `action` on a key (a `KeyboardEvent.key`) while the element is neither inert nor under a
 * dialog. The help overlay lists the key by its `label`; keys that share one share a line.
 */
export function onKey(key: string, action: () => void, label?: string): Attachment {
  return (element) => bind({ key, element, action, label });
}

/** Like `onKey`, but under a dialog too. */
export function onKeyAnywhere(key: string, action: () => void, label: string): Attachment {
  return (element) => bind({ key, element, action, label, anywhere: true });
}

/** Makes a key click the element. The help overlay lists it by `label`, or by the element's name. */
export function shortcut(key: string | undefined, label?: string): Attachment<HTMLElement> {
  return (element) => {
    if (key === undefined) return;
    element.setAttribute('aria-keyshortcuts', key);
    return onKey(key, () => element.click(), label)(element);
  };
}

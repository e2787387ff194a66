import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Whether a key press belongs to the browser or to the control that has the focus. */
function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.repeat) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.matches('input, textarea, select')) return event.key !== 'Escape';
  return ['Enter', ' '].includes(event.key) && event.target.matches('button, a, summary');
}

function isOutOfReach(element: Element): boolean {
  if (element.closest('[inert]')) return true;
  const topmost = Array.from(document.querySelectorAll('dialog:modal')).at(-1);
  return topmost !== undefined && !topmost.contains(element);
}

interface Binding {
  key: string;
  element: Element;
  /** What the key does, when the element's own name does not say. */
  label?: string;
}

const bindings = new Set<Binding>();

/** The keys that would work at this moment. */
export function liveBindings(): Binding[] {
  return Array.from(bindings).filter(({ element }) => !isOutOfReach(element));
}

/**
 * Runs `action` on a key (a `KeyboardEvent.key`) while the element is neither inert nor under a
 * dialog. The help overlay lists the key by its `label`; keys that share one share a line.
 */
export function onKey(key: string, action: () => void, label?: string): Attachment {
  return (element) => {
    const binding = { key, element, label };
    bindings.add(binding);
    const stopListening = on(window, 'keydown', (event) => {
      if (event.key.toLowerCase() !== key.toLowerCase()) return;
      if (isSpokenFor(event) || isOutOfReach(element)) return;
      event.preventDefault();
      action();
    });
    return () => {
      bindings.delete(binding);
      stopListening();
    };
  };
}

/** Makes a key click the element. The help overlay lists it by `label`, or by the element's name. */
export function shortcut(key: string | undefined, label?: string): Attachment<HTMLElement> {
  return (element) => {
    if (key === undefined) return;
    element.setAttribute('aria-keyshortcuts', key);
    return onKey(key, () => element.click(), label)(element);
  };
}

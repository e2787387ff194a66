import { liveBindings } from '../input/shortcut';
import { byName } from '../text/format';

export interface KeyLine {
  label: string;
  keys: string[];
}

function nameOf(element: Element): string {
  if (!element.hasAttribute('aria-keyshortcuts')) return '';
  const copy = element.cloneNode(true) as Element;
  for (const hidden of copy.querySelectorAll('[aria-hidden="true"]')) hidden.remove();
  return (element.ariaLabel ?? copy.textContent).replace(/\s+/g, ' ').trim();
}

/** The keys that work at this moment, by what they do: digits first, then in the alphabet's order. */
export function liveKeyLines(): KeyLine[] {
  const lines = new Map<string, string[]>();
  const bindings = liveBindings().toSorted(
    (one, other) =>
      rank(one.key) - rank(other.key) || byName({ name: one.key }, { name: other.key }),
  );
  for (const { key, element, label = nameOf(element) } of bindings) {
    if (label) lines.set(label, [...new Set(lines.get(label)).add(key)]);
  }
  return Array.from(lines, ([label, keys]) => ({ label, keys }));
}

function rank(key: string): number {
  if (/^\d$/.test(key)) return 0;
  if (key.length > 1) return 1;
  return /[a-z]/i.test(key) ? 2 : 3;
}

import type { Tint } from '../../art/tints';

export interface Paint {
  lit: string;
  body: string;
  shade: string;
}

export const INK = '#0b090e';

const known = new Map<Tint, Paint>();

/** A tint's colours, read once from the style sheet, since a canvas cannot use its variables. */
export function paintOf(tint: Tint): Paint {
  const paint = known.get(tint) ?? read(tint);
  known.set(tint, paint);
  return paint;
}

function read(tint: Tint): Paint {
  const probe = document.createElement('i');
  probe.dataset.tint = tint;
  document.head.append(probe);
  const style = getComputedStyle(probe);
  const paint = {
    lit: style.getPropertyValue('--tint-lit'),
    body: style.getPropertyValue('--tint'),
    shade: style.getPropertyValue('--tint-shade'),
  };
  probe.remove();
  return paint;
}

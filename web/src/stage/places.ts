import type { Box, Shot } from './effects/effect';
import type { Cue } from './stage.svelte';

/** The least and the greatest size of an effect's unit, in rem. */
const SIZES = { least: 3.5, most: 13 };

export function elementAt(spot: string): HTMLElement | null {
  return document.querySelector(`[data-spot="${CSS.escape(spot)}"]:not(main[hidden] *)`);
}

function boxAt(spot: string | undefined, rem: number): Box | null {
  const bounds = spot ? elementAt(spot)?.getBoundingClientRect() : undefined;
  if (!bounds?.width) return null;
  const { left, top, width, height } = bounds;
  const size = Math.min(SIZES.most * rem, Math.max(SIZES.least * rem, Math.min(width, height)));
  return { x: left + width / 2, y: top + height / 2, width, size };
}

/** Where a cue plays. Null when its spot is not on the screen. */
export function shotOf({ spot, from }: Cue): Shot | null {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const at = boxAt(spot, rem);
  return at && { at, from: boxAt(from, rem) ?? at, rem };
}

/** A rectangle of the window, in CSS pixels. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function around({ x, y }: { x: number; y: number }, across: number, down = across): Area {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function union(...areas: Area[]): Area {
  return areas.reduce((one, other) => ({
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  }));
}

function extent({ left, top, right, bottom }: Area): number {
  return (right - left) * (bottom - top);
}

/** How many times larger than it need be an area may stay. */
const MOST_WASTE = 3;

/**
 * An area that holds `needed`. A new size costs a canvas all its buffers, so `current` is kept if
 * it will do, or else moved.
 */
export function refitted(current: Area, needed: Area): Area {
  const spareWidth = current.right - current.left - (needed.right - needed.left);
  const spareHeight = current.bottom - current.top - (needed.bottom - needed.top);
  const isWasteful = extent(current) > MOST_WASTE * extent(needed);
  if (spareWidth < 0 || spareHeight < 0 || isWasteful) return needed;
  if (extent(union(current, needed)) === extent(current)) return current;
  return { ...needed, right: needed.right + spareWidth, bottom: needed.bottom + spareHeight };
}

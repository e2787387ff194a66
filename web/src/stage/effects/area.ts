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

export function extent({ left, top, right, bottom }: Area): number {
  return (right - left) * (bottom - top);
}

import { HORIZON, type Brush, type Stone } from './brush';
import { archway } from './masonry';

const BONE: Stone = [42, 32, 76];
const IRON = '#2b2730';

/** A burial niche stacked with skulls. */
export function niche(brush: Brush, x: number, bottom: number, stone: Stone): void {
  archway(brush, { x, top: bottom - 104, bottom, width: 124 }, stone, 15);
  for (const [across, up] of [
    [-17, 52],
    [17, 52],
    [-34, 20],
    [0, 20],
    [34, 20],
  ] as const) {
    brush.prop('skull', x + across, bottom - up, 38, brush.shade(BONE), brush.between(-0.3, 0.3));
  }
  brush.rect(x - 76, bottom, 152, 11, brush.shade(stone, 8));
  brush.rect(x - 76, bottom + 11, 152, 7, '#0008');
}

export function bonePile(brush: Brush, x: number, y: number, spread: number): void {
  brush.glow(x, y + 10, spread * 1.2, '#000000', 0.6);
  for (let layer = 4; layer >= 0; layer--) {
    const reach = spread * (1 - layer / 5);
    for (let across = -reach; across < reach; across += 30) {
      const role = brush.between(0, 1) < 0.5 ? 'skull' : 'bones';
      const height = y - layer * 19 + brush.between(-7, 7);
      brush.prop(role, x + across, height, 48, brush.shade(BONE, -8), brush.between(-0.9, 0.9));
    }
  }
}

export function chain(brush: Brush, x: number, length: number): void {
  for (let y = 0; y < length; y += 26) {
    const link = new Path2D();
    link.roundRect(x - 6, y, 12, 20, 6);
    brush.stroke(link, IRON, 4);
    brush.rect(x - 2, y + 15, 4, 16, '#57525e');
  }
}

export function banner(brush: Brush, x: number, length: number, cloth: string): void {
  const outline = `M${x - 48} 0h96v${length}l-48 -36l-48 36Z`;
  brush.stroke(outline, '#0006', 16);
  brush.fill(outline, cloth);
  const folds = ['#0007', '#0000', '#0005', '#fff1', '#0004', '#0000', '#0008'];
  brush.fill(outline, brush.gradient([x - 48, 0], [x + 48, 0], folds));
  brush.stroke(`M${x - 39} 0v${length - 19}l39 -29l39 29V0`, '#d6a64b', 3);
  brush.prop('emblem', x, length - 120, 70, '#f0c568');
}

/** The iron cup under a flame whose foot is at the given point. */
export function sconce(brush: Brush, x: number, y: number): void {
  brush.fill(`M${x - 22} ${y - 4}h44l-13 22h-4l-2 52h-6l-2 -52h-4Z`, IRON);
  brush.rect(x - 24, y - 6, 48, 6, '#6b5a48');
}

/** A standing bowl under a flame whose foot is at the given point. */
export function brazier(brush: Brush, x: number, y: number): void {
  const ground = HORIZON + 62;
  brush.stroke(`M${x} ${y}V${ground}m-32 0q32 -20 32 -70q0 50 32 70`, IRON, 9);
  brush.fill(`M${x - 44} ${y - 4}h88q-8 36 -44 36t-44 -36`, IRON);
  brush.rect(x - 47, y - 7, 94, 7, '#a37c3e');
}

/** A web spun out from a point, across the quarter turn below and to the right of it. */
export function cobweb(brush: Brush, x: number, y: number, reach: number): void {
  const spoke = (index: number, share: number): string => {
    const angle = (index / 5) * (Math.PI / 2);
    return `${x + Math.cos(angle) * reach * share} ${y + Math.sin(angle) * reach * share}`;
  };
  for (let index = 0; index <= 5; index++) {
    brush.stroke(`M${x} ${y}L${spoke(index, 1)}`, '#d8d4e033', 1.4);
    for (let ring = 0.2; index < 5 && ring < 1; ring += 0.15) {
      const sag = spoke(index + 0.5, ring * 0.86);
      brush.stroke(`M${spoke(index, ring)}Q${sag} ${spoke(index + 1, ring)}`, '#d8d4e02b', 1.1);
    }
  }
}

/** A gibbet cage on its chain, with a skull in it. */
export function cage(brush: Brush, x: number, top: number): void {
  chain(brush, x, top);
  brush.prop('skull', x + 4, top + 98, 36, '#8c8068', 0.3);
  for (const bar of [-34, -17, 0, 17, 34]) {
    brush.stroke(`M${x} ${top}q${bar} 4 ${bar} 44v74`, '#15121a', 4);
  }
  for (const y of [44, 116]) brush.rect(x - 38, top + y, 76, 6, IRON);
}

/** Boards across the back wall, each with a row of whatever `stock` paints. */
export function shelves(brush: Brush, stock: (x: number, y: number) => void): void {
  brush.rect(520, 130, 560, 400, '#1d120c');
  for (const y of [250, 370, 490]) {
    for (let x = 575; x < 1050; x += 75) stock(x, y);
    brush.rect(510, y, 580, 16, '#7a5230');
    brush.rect(510, y + 16, 580, 14, '#0008');
  }
  for (const x of [500, 1076]) brush.rect(x, 110, 24, 430, '#5c3c22');
  brush.rect(486, 100, 628, 30, '#7a5230');
}

/** A round window of leaded glass. */
export function roseWindow(brush: Brush, x: number, y: number, radius: number, glass: Stone): void {
  const panes = 16;
  for (const reach of [1, 0.68, 0.3]) {
    for (let index = 0; index < panes; index++) {
      const start = ((index + reach * 1.5) / panes) * Math.PI * 2;
      const pane = new Path2D(`M${x} ${y}`);
      pane.arc(x, y, radius * reach, start, start + (Math.PI * 2) / panes);
      pane.closePath();
      brush.fill(pane, brush.shade([glass[0] + (index % 2) * 38, glass[1], glass[2]], -reach * 16));
      brush.stroke(pane, '#0b0916', 6);
    }
  }
}

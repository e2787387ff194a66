import { CENTRE, HEIGHT, HORIZON, WIDTH, type Brush, type Stone } from './brush';

const MORTAR = '#17131a';

export interface Arch {
  x: number;
  top: number;
  bottom: number;
  width: number;
  pointed?: boolean;
}

function block(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): void {
  const outline = new Path2D();
  outline.roundRect(x + 2, y + 2, width - 4, height - 4, brush.between(2, 8));
  brush.fill(outline, colour);
  brush.fill(
    outline,
    brush.gradient([x, y], [x, y + height], ['#fff2', '#0000', '#0001', '#0005']),
  );
  brush.rect(x + 6, y + 2, width - 12, 1.5, '#fff3');
}

/** Pits, stains and cracks over everything painted so far. */
export function weather(brush: Brush): void {
  const spot = (): [number, number] => [brush.between(0, WIDTH), brush.between(0, HEIGHT)];
  for (let pit = 0; pit < 9000; pit++) {
    brush.rect(...spot(), brush.between(1, 4), brush.between(1, 2.5), pit % 3 ? '#0002' : '#fff1');
  }
  for (let stain = 0; stain < 50; stain++) {
    brush.glow(...spot(), brush.between(30, 110), '#000000', 0.22);
  }
  for (let crack = 0; crack < 40; crack++) {
    const steps = Array.from(
      { length: 5 },
      () => `l${brush.between(-11, 11)} ${brush.between(3, 13)}`,
    );
    brush.stroke(`M${spot().join(' ')}${steps.join('')}`, '#0007', 1.3);
  }
}

export function wall(brush: Brush, stone: Stone, course: number): void {
  brush.rect(0, 0, WIDTH, HORIZON, MORTAR);
  for (let y = HORIZON - course; y > -course; y -= course) {
    let x = -brush.between(0, course * 2);
    while (x < WIDTH) {
      const width = course * brush.between(1.4, 2.8);
      block(brush, x, y, width, course, brush.shade(stone));
      x += width;
    }
  }
}

/** Flagstones that grow towards the viewer. */
export function floor(brush: Brush, stone: Stone, joints = MORTAR): void {
  const across = (column: number, y: number): string => `${CENTRE + column * (y - 300) * 0.5} ${y}`;
  let far = HORIZON;
  for (let row = 0; far < HEIGHT; row++) {
    const near = far + 15 * 1.27 ** row;
    for (let column = -11 + (row % 2) / 2; column < 11; column++) {
      const corners = [
        across(column, far),
        across(column + 1, far),
        across(column + 1, near),
        across(column, near),
      ];
      const slab = `M${corners.join('L')}Z`;
      brush.fill(slab, brush.shade(stone, -4));
      brush.stroke(slab, joints, 2 + row * 0.4);
    }
    far = near;
  }
  brush.rect(
    0,
    HORIZON,
    WIDTH,
    60,
    brush.gradient([0, HORIZON], [0, HORIZON + 60], ['#000b', '#0000']),
  );
}

export function archOutline({ x, top, bottom, width, pointed }: Arch): Path2D {
  const radius = pointed ? width * 0.8 : width / 2;
  const spring = top + Math.sqrt(radius ** 2 - (radius - width / 2) ** 2);
  const curve = `A${radius} ${radius} 0 0 1`;
  const [left, right] = [x - width / 2, x + width / 2];
  return new Path2D(
    `M${left} ${bottom}V${spring}${curve} ${x} ${top}${curve} ${right} ${spring}V${bottom}`,
  );
}

/** A dark opening framed by dressed stones. */
export function archway(brush: Brush, arch: Arch, stone: Stone, frame: number): void {
  const outline = archOutline(arch);
  brush.fill(outline, '#060509');
  brush.stroke(outline, '#0006', frame * 1.6);
  brush.stroke(outline, MORTAR, frame + 6);
  // Three interleaved dashes give neighbouring stones different shades.
  for (let offset = 0; offset < 3; offset++) {
    brush.isolated(() => {
      brush.canvas.setLineDash([frame * 1.2 - 4, frame * 2.4 + 4]);
      brush.canvas.lineDashOffset = offset * frame * 1.2;
      brush.stroke(outline, brush.shade(stone, 2), frame);
      brush.stroke(outline, '#fff1', frame * 0.7);
    });
  }
}

/** Arches that shrink into a glowing distance, seen through `arch`. */
export function passage(brush: Brush, arch: Arch, glow: string): void {
  const eye = arch.bottom - 90;
  brush.isolated(() => {
    brush.canvas.clip(archOutline({ ...arch, width: arch.width - 44, top: arch.top + 22 }));
    brush.glow(arch.x, eye - 30, arch.width * 0.95, glow, 0.75);
    for (const scale of [0.34, 0.46, 0.62, 0.82]) {
      const top = eye - (eye - arch.top) * scale;
      const bottom = eye + (arch.bottom - eye) * scale;
      const rib = archOutline({ ...arch, top, bottom, width: arch.width * scale });
      brush.stroke(rib, `rgb(3 5 8 / ${scale * 0.8})`, 38 * scale);
      brush.rect(arch.x - arch.width, bottom, arch.width * 2, arch.bottom, '#03050855');
    }
  });
}

export function pillar(brush: Brush, x: number, width: number, stone: Stone): void {
  const foot = HORIZON + 34;
  const left = x - width / 2;
  const castShadow = brush.gradient([x - width, 0], [x + width, 0], ['#0000', '#000e', '#0000']);
  brush.rect(x - width, 0, width * 2, foot, castShadow);
  brush.rect(left, 0, width, foot, MORTAR);
  for (let y = foot - 70; y > -70; y -= 70) block(brush, left, y, width, 71, brush.shade(stone, 5));
  const roundness = ['#000b', '#0001', '#fff2', '#0003', '#000d'];
  brush.rect(left, 0, width, foot, brush.gradient([left, 0], [left + width, 0], roundness));
  for (const [y, flare] of [
    [96, 16],
    [116, 8],
    [foot - 40, 8],
    [foot - 20, 18],
  ] as const) {
    block(brush, left - flare, y, width + flare * 2, 25, brush.shade(stone));
  }
}

import { CENTRE, HEIGHT, HORIZON, WIDTH, type Brush } from './brush';

/** Floods the floor with a rippled reflection of the wall. */
export function flood(brush: Brush): void {
  const surface = HORIZON + 14;
  const source = brush.canvas.canvas;
  const scale = source.height / HEIGHT;
  const reflection = new OffscreenCanvas(source.width, source.height);
  reflection.getContext('2d')?.drawImage(source, 0, 0);
  for (let depth = 0; surface + depth < HEIGHT; depth += 3) {
    const sway = Math.sin(depth * 0.35) * (2 + depth * 0.05);
    const row = (surface - depth - 3) * scale;
    brush.canvas.drawImage(reflection, 0, row, WIDTH * scale, 3, sway, surface + depth, WIDTH, 4);
  }
  brush.rect(
    0,
    surface,
    WIDTH,
    HEIGHT,
    brush.gradient([0, surface], [0, HEIGHT], ['#0b4a5888', '#020c14ee']),
  );
  for (let ripple = 0; ripple < 130; ripple++) {
    const y = surface + brush.between(0, 18) ** 2;
    brush.rect(brush.between(0, WIDTH), y, brush.between(20, 110), 1.3, '#9ff0ff22');
  }
}

/** A road of live coals that runs towards the viewer. */
export function coals(brush: Brush): void {
  brush.glow(CENTRE, 660, 380, '#ff4a10', 0.55);
  for (let y = HORIZON + 10; y < HEIGHT; y += 6 + (y - HORIZON) * 0.04) {
    const reach = (y - 330) * 0.75;
    const size = 5 + (y - HORIZON) * 0.045;
    for (let x = -reach; x < reach; x += size * 1.7) {
      const coal = new Path2D();
      const tilt = brush.between(-0.6, 0.6);
      coal.ellipse(CENTRE + x + brush.between(-5, 5), y, size, size * 0.6, tilt, 0, Math.PI * 2);
      const heat = brush.between(0, 1) * (1 - (x / reach) ** 2);
      brush.stroke(coal, `hsl(${8 + heat * 34} 100% ${14 + heat * 48}%)`, 4);
      brush.fill(coal, `hsl(10 70% ${4 + heat ** 3 * 40}%)`);
    }
  }
}

/** Loose coins in a drift around a point. */
export function hoard(brush: Brush, x: number, y: number, spread: number): void {
  for (let count = 0; count < spread * 2.2; count++) {
    const across = brush.between(-1, 1) * brush.between(0.3, 1);
    const height = brush.between(-0.12, 0.3) * spread * (1 - Math.abs(across));
    const coin = new Path2D();
    coin.ellipse(x + across * spread, y - height, 11, 5, brush.between(-0.5, 0.5), 0, Math.PI * 2);
    brush.stroke(coin, '#3d2208', 3);
    brush.fill(coin, brush.shade([43, 85, 58]));
  }
}

export function rug(brush: Brush, cloth: string): void {
  const edge = (inset: number): string =>
    `M${560 + inset} ${560 + inset / 2}H${1040 - inset}L${1170 - inset * 2} ${770 - inset / 2}H${430 + inset * 2}Z`;
  brush.stroke(edge(0), '#0008', 12);
  brush.fill(edge(0), cloth);
  brush.stroke(edge(14), '#d6a64b', 4);
  brush.isolated(() => {
    brush.canvas.setLineDash([12, 12]);
    brush.stroke(edge(32), '#d6a64b99', 7);
  });
}

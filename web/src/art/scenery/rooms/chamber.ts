import { Brush, CENTRE, HEIGHT, HORIZON, WIDTH, type Stone } from '../brush';
import { blight } from '../decay';
import { banner, chain, cobweb, niche } from '../furnishings';
import type { HallId } from '../halls';
import { illuminate, shaft } from '../lighting';
import { archway, floor, pillar, wall, weather } from '../masonry';
import { cachedPainting } from '../paintings';
import { PictureCache } from '../static-canvas';
import type { Setting } from './setting';

/** The wall goes on this far to the right of the stage, behind a room's choices. */
export const WING = 450;
const NIGHT = '#0b090e';

function chamber(stone: Stone, pointed: boolean, adorn: (brush: Brush) => void) {
  return (brush: Brush): void => {
    wall(brush, stone, 54);
    floor(brush, stone);
    archway(brush, { x: CENTRE, top: 120, bottom: HORIZON, width: 380, pointed }, stone, 40);
    brush.bothSides(() => {
      pillar(brush, 470, 84, stone);
      adorn(brush);
    });
    weather(brush);
  };
}

const court = chamber([355, 12, 42], true, (brush) => banner(brush, 250, 360, '#a3172a'));

/** The side chambers of each hall, unlit. */
const CHAMBERS: Record<HallId, (brush: Brush) => void> = {
  ossuary: chamber([30, 12, 50], false, (brush) => {
    for (const bottom of [236, 396]) niche(brush, 270, bottom, [30, 12, 50]);
    cobweb(brush, 512, 140, 110);
  }),
  vaults: chamber([185, 16, 48], true, (brush) => {
    chain(brush, 300, 320);
    chain(brush, 190, 210);
    for (const x of [380, 550]) brush.prop('weed', x, HORIZON - 30, 120, '#4f9a5c');
  }),
  court,
  throne: court,
};

/** A hall's bare chamber. Call it early to fill the cache before a room needs it. */
export function chamberOf(hall: HallId): OffscreenCanvas {
  return cachedPainting(CHAMBERS[hall], 1);
}

function fadeEdges(brush: Brush): void {
  const width = WIDTH + WING;
  const fade = (from: [number, number], to: [number, number]): CanvasGradient =>
    brush.gradient(from, to, [NIGHT, `${NIGHT}00`]);
  brush.rect(0, 0, width, 150, fade([0, 0], [0, 150]));
  brush.rect(0, 660, width, 240, fade([0, HEIGHT], [0, 660]));
  brush.rect(0, 0, 300, HEIGHT, fade([0, 0], [300, 0]));
  brush.rect(width - 300, 0, 300, HEIGHT, fade([width, 0], [width - 300, 0]));
}

/** Enough to keep the reward scene cached while two other rooms are visited. */
const recent = new PictureCache(3);

/** Furnishes a chamber and lights it in the canvas's `--tint`. */
export function paintSetting(
  target: HTMLCanvasElement,
  setting: Setting,
  hall: HallId,
  depth: number,
): void {
  const format = { width: WIDTH + WING, height: HEIGHT };
  recent.show(target, [setting, hall, depth], format, (canvas) => {
    const colour = getComputedStyle(target).getPropertyValue('--tint').trim();
    const brush = new Brush(canvas);
    canvas.drawImage(chamberOf(hall), 0, 0);
    brush.glow(CENTRE, 400, 260, colour, 0.4);
    setting.furnish?.(brush);
    illuminate(brush, '#2a2638', [
      { x: CENTRE, y: 520, radius: 680, colour },
      { x: CENTRE, y: 600, radius: 420, colour: '#6b625a' },
    ]);
    setting.finish?.(brush);
    shaft(brush, CENTRE, -240, colour);
    blight(brush, depth);
    brush.isolated(() => {
      canvas.transform(-1, 0, 0, 1, WIDTH * 2, 0);
      canvas.drawImage(canvas.canvas, WIDTH - WING, 0, WING, HEIGHT, WIDTH - WING, 0, WING, HEIGHT);
    });
    fadeEdges(brush);
  });
}

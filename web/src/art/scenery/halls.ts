import type { Tint } from '../tints';
import { CENTRE, HEIGHT, HORIZON, WIDTH, type Brush, type Stone } from './brush';
import { banner, bonePile, brazier, chain, niche, roseWindow, sconce } from './furnishings';
import { flood } from './grounds';
import { illuminate, type Light } from './lighting';
import { archOutline, archway, floor, passage, pillar, wall, weather, type Arch } from './masonry';

export type HallId = 'ossuary' | 'vaults' | 'court' | 'throne';

export interface Hall {
  paint: (brush: Brush) => void;
  /** The foot of the left one of two animated flames, which are drawn over the painting. */
  flame: { x: number; y: number; size: number; tint: Tint };
}

function mirrored(light: Light): Light[] {
  return [light, { ...light, x: WIDTH - light.x }];
}

const ossuary: Hall = {
  flame: { x: 470, y: 268, size: 56, tint: 'ember' },
  paint(brush) {
    const stone: Stone = [30, 12, 50];
    const gate: Arch = { x: CENTRE, top: 110, bottom: HORIZON, width: 400 };
    wall(brush, stone, 38);
    floor(brush, stone);
    archway(brush, gate, stone, 44);
    brush.bothSides(() => {
      for (const x of [110, 300]) {
        for (const bottom of [236, 396]) niche(brush, x, bottom, stone);
      }
      pillar(brush, 470, 84, stone);
      sconce(brush, 470, 268);
      bonePile(brush, 130, 540, 170);
    });
    weather(brush);
    illuminate(brush, '#201c30', [
      ...mirrored({ x: 470, y: 250, radius: 520, colour: '#ffa550' }),
      { x: CENTRE, y: 540, radius: 460, colour: '#3f9c88' },
    ]);
    passage(brush, gate, '#1fae8a');
  },
};

const vaults: Hall = {
  flame: { x: 545, y: 286, size: 52, tint: 'spirit' },
  paint(brush) {
    const stone: Stone = [185, 14, 48];
    const arches: Arch[] = [290, CENTRE, WIDTH - 290].map((x) => ({
      x,
      top: x === CENTRE ? 80 : 140,
      bottom: HORIZON + 14,
      width: 330,
      pointed: true,
    }));
    wall(brush, stone, 52);
    floor(brush, stone);
    for (const arch of arches) archway(brush, arch, stone, 40);
    brush.bothSides(() => {
      for (const x of [35, 545]) pillar(brush, x, 92, stone);
      sconce(brush, 545, 286);
      for (const x of [80, 485, 600])
        brush.prop('weed', x, HORIZON - 36, brush.between(100, 140), '#4f9a5c');
    });
    brush.rect(0, 330, WIDTH, 160, brush.gradient([0, 330], [0, 490], ['#12381c00', '#12381c99']));
    weather(brush);
    illuminate(brush, '#172538', [
      ...mirrored({ x: 545, y: 270, radius: 480, colour: '#6fdde0' }),
      ...mirrored({ x: 60, y: 480, radius: 340, colour: '#2f7f9c' }),
    ]);
    for (const arch of arches) passage(brush, arch, '#1c78b8');
    brush.bothSides(() => {
      chain(brush, 215, 300);
      chain(brush, 390, 190);
    });
    flood(brush);
  },
};

/** A tall window with a fire beyond its bars. */
function burningWindow(brush: Brush, arch: Arch): void {
  const pane = archOutline({ ...arch, width: arch.width - 26, top: arch.top + 15 });
  brush.isolated(() => {
    brush.canvas.clip(pane);
    brush.fill(
      pane,
      brush.gradient([0, arch.top], [0, arch.bottom], ['#2a0709', '#8f1e10', '#f08a2c']),
    );
    for (let y = arch.top - arch.width; y < arch.bottom; y += 36) {
      brush.stroke(`M${arch.x - 80} ${y}l160 160m0 -160l-160 160`, '#1a080a99', 2.5);
    }
    brush.rect(arch.x - 4, arch.top, 8, arch.bottom, '#1a080a');
  });
}

const court: Hall = {
  flame: { x: 480, y: 400, size: 92, tint: 'ember' },
  paint(brush) {
    const stone: Stone = [350, 9, 40];
    const gate: Arch = { x: CENTRE, top: 70, bottom: HORIZON, width: 380, pointed: true };
    const window: Arch = { x: 290, top: 110, bottom: 400, width: 150, pointed: true };
    wall(brush, stone, 60);
    floor(brush, [350, 9, 30], '#ff6a1e');
    archway(brush, gate, stone, 46);
    brush.bothSides(() => {
      archway(brush, window, stone, 26);
      pillar(brush, 95, 104, stone);
      brush.prop('gargoyle', 95, 250, 170, '#a59a9c');
      banner(brush, 480, 300, '#a3172a');
      brazier(brush, 480, 400);
    });
    weather(brush);
    illuminate(brush, '#2a1620', [
      ...mirrored({ x: 480, y: 360, radius: 500, colour: '#ff8a45' }),
      ...mirrored({ x: 200, y: 380, radius: 330, colour: '#c4402a' }),
    ]);
    passage(brush, gate, '#d9381a');
    brush.bothSides(() => burningWindow(brush, window));
  },
};

const throne: Hall = {
  flame: { x: 500, y: 400, size: 88, tint: 'frost' },
  paint(brush) {
    const stone: Stone = [250, 13, 48];
    wall(brush, stone, 56);
    floor(brush, stone);
    archway(brush, { x: CENTRE, top: 40, bottom: HORIZON, width: 440 }, stone, 40);
    for (let step = 0; step < 4; step++) {
      const [reach, y] = [220 + step * 36, HORIZON - 36 + step * 19];
      brush.rect(CENTRE - reach, y, reach * 2, 19, brush.shade(stone, -14));
      brush.rect(CENTRE - reach, y, reach * 2, 5, brush.shade(stone, 14));
    }
    const carpet = `M${CENTRE - 110} ${HORIZON + 40}h220L${CENTRE + 330} ${HEIGHT}h-660Z`;
    brush.fill(carpet, '#5a1d55');
    brush.stroke(carpet, '#c79b4a', 5);
    brush.bothSides(() => {
      for (const x of [90, 390]) pillar(brush, x, 96, stone);
      banner(brush, 240, 370, '#43298a');
      brazier(brush, 500, 400);
      bonePile(brush, 210, 540, 120);
    });
    weather(brush);
    illuminate(brush, '#1b1830', [
      ...mirrored({ x: 500, y: 360, radius: 500, colour: '#7fa6ff' }),
      { x: CENTRE, y: 560, radius: 380, colour: '#7a5fb8' },
    ]);
    roseWindow(brush, CENTRE, 250, 180, [222, 52, 36]);
    brush.prop('throne', CENTRE, 305, 280, '#2b2745');
  },
};

export const HALLS: Record<HallId, Hall> = { ossuary, vaults, court, throne };

const ACT_HALLS: HallId[] = ['ossuary', 'vaults', 'court'];

/** The hall of an act, counted from 1. */
export function hallOfAct(act: number): HallId {
  return ACT_HALLS[act - 1] ?? 'ossuary';
}

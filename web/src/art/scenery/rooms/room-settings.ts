import { icons } from '../../icons';
import type { Brush } from '../brush';
import { bonePile, chain, shelves } from '../furnishings';
import { hoard, rug } from '../grounds';
import { carving, piece, robed, type Setting } from './setting';

function bedroll(brush: Brush, x: number, y: number): void {
  const blanket = `M${x - 90} ${y}l40 -46h150l-24 46Z`;
  brush.stroke(blanket, '#000a', 8);
  brush.fill(blanket, '#8a3a34');
  brush.stroke(`M${x - 56} ${y}l36 -46m78 0l-26 46`, '#e0c08a', 5);
}

function ringOfStones(brush: Brush, x: number, y: number): void {
  brush.glow(x, y, 120, '#000000', 0.8);
  for (let angle = Math.PI; angle < Math.PI * 3; angle += 0.42) {
    const stone = new Path2D();
    stone.ellipse(x + Math.cos(angle) * 126, y + Math.sin(angle) * 34, 25, 16, 0, 0, Math.PI * 2);
    brush.stroke(stone, '#000c', 6);
    brush.fill(stone, brush.shade([30, 8, 52]));
  }
}

export const CAMP: Setting = {
  tint: 'ember',
  furnish(brush) {
    bedroll(brush, 610, 570);
    brush.prop('pack', 560, 500, 110, '#b08552', -0.12);
    ringOfStones(brush, 720, 668);
  },
  pieces: [piece('flame', [720, 664, 160], 'ember'), piece('logs', [720, 690, 200])],
};

export const STALL: Setting = {
  tint: 'gold',
  furnish(brush) {
    const goods = ['potion', 'urns', 'skull', 'codex', 'potion', 'countdown', 'candles'] as const;
    shelves(brush, (x, y) => {
      const role = goods[Math.floor(brush.between(0, goods.length))] ?? 'potion';
      brush.prop(role, x, y - 32, 66, brush.shade([brush.between(0, 360), 35, 55]));
    });
    rug(brush, '#4a2458');
    chain(brush, 590, 220);
  },
  pieces: [
    robed(icons.merchant, 'shadow', [800, 640, 320]),
    piece('table', [800, 720, 540], 'shadow'),
    carving(icons.coins, 'gold', [610, 570, 110]),
    carving(icons.potion, 'venom', [1000, 568, 96]),
    carving(icons.lantern, 'ember', [590, 330, 110], 'sway'),
  ],
};

export const GATE: Setting = {
  tint: 'spirit',
  furnish: (brush) => brush.bothSides(() => chain(brush, 560, 300)),
  pieces: [
    robed(icons.skull, 'spirit', [730, 620, 310]),
    piece('table', [720, 720, 420], 'spirit'),
    carving(icons.shop, 'gold', [600, 590, 96]),
    carving(icons.dice, 'bone', [840, 590, 96]),
    carving(icons.lantern, 'spirit', [560, 400, 110], 'sway'),
  ],
};

export const TREASURY: Setting = {
  tint: 'gold',
  furnish(brush) {
    brush.prop('urns', 570, 500, 170, '#c9a268');
    hoard(brush, 740, 660, 260);
  },
  pieces: [piece('rays', [720, 760, 560]), carving(icons.open_chest, 'gold', [720, 670, 290])],
};

/** What is left of a fight. */
export const BATTLEFIELD: Setting = {
  tint: 'earth',
  furnish(brush) {
    brush.prop('attack', 640, 500, 190, '#b9c2d0', 2.5);
    bonePile(brush, 680, 620, 170);
    brush.prop('block', 550, 630, 100, '#9a5a48', -0.4);
    hoard(brush, 720, 690, 130);
  },
  pieces: [carving(icons.shop, 'earth', [730, 690, 150])],
};

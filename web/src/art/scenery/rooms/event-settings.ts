import type { EventView } from '../../../generated/protocol';
import { icons, type IconRole } from '../../icons';
import type { Tint } from '../../tints';
import { CENTRE, type Brush } from '../brush';
import { banner, bonePile, cage, chain, cobweb, shelves } from '../furnishings';
import { coals, flood, hoard, rug } from '../grounds';
import { CAMP } from './room-settings';
import { carving, piece, robed, type Piece, type Setting } from './setting';

/** Builds the scene of an event around the icon and tint that its data gives it. */
type SettingBuilder = (icon: string, tint: Tint) => Omit<Setting, 'tint'>;

function flanking(role: IconRole, y: number, size: number, colour: string) {
  return (brush: Brush): void => brush.bothSides(() => brush.prop(role, 575, y, size, colour));
}

function twinFlames(apart: number, y: number, size: number, tint: Tint): Piece[] {
  return [-apart, apart].map((offset) => piece('flame', [CENTRE + offset, y, size], tint));
}

const bones = (brush: Brush): void => brush.bothSides(() => bonePile(brush, 570, 590, 110));
const candles = flanking('candles', 630, 100, '#f3dca0');

/** For an event that has no scene of its own. */
const onAltar: SettingBuilder = (icon, tint) => ({
  furnish: candles,
  pieces: [piece('plinth', [800, 690, 340]), carving(icon, tint, [800, 550, 270], 'float')],
});

const EVENT_SETTINGS: Record<string, SettingBuilder | undefined> = {
  blood_well: (icon) => ({
    furnish: bones,
    finish: (brush) => brush.glow(800, 690, 240, '#b3101e', 0.5),
    pieces: [
      carving(icon, 'iron', [800, 700, 420]),
      carving(icons.bat, 'shadow', [1000, 330, 110], 'float'),
    ],
  }),
  dead_mans_game: (icon, tint) => ({
    furnish: flanking('barrel', 530, 170, '#a5774a'),
    pieces: [
      robed(icons.skull, 'bone', [800, 620, 290]),
      piece('table', [800, 710, 460], 'venom'),
      carving(icon, tint, [940, 580, 130]),
      carving(icons.coins, 'gold', [650, 582, 90]),
    ],
  }),
  cold_forge: (icon, tint) => ({
    furnish(brush) {
      chain(brush, 930, 250);
      flanking('attack', 470, 160, '#9aa8be')(brush);
    },
    pieces: [
      carving(icon, tint, [790, 740, 400]),
      carving(icons.hammer, 'earth', [930, 390, 150], 'sway'),
    ],
  }),
  rag_pedlar: (icon, tint) => ({
    furnish(brush) {
      rug(brush, '#6a4a2a');
      flanking('pack', 570, 150, '#b08552')(brush);
    },
    pieces: [robed(icon, tint, [800, 670, 320]), carving(icons.shop, 'venom', [650, 730, 120])],
  }),
  fallen_challenger: (icon, tint) => ({
    furnish: flanking('graves', 490, 190, '#8a909c'),
    pieces: [
      carving(icon, 'iron', [790, 670, 330]),
      carving(icons.pack, 'earth', [970, 710, 150]),
      piece('flame', [610, 560, 44], tint),
    ],
  }),
  fencing_ghost: (icon, tint) => ({
    furnish: flanking('block', 340, 110, '#9aa8be'),
    pieces: [
      carving(icons.ghost, tint, [850, 610, 360], 'float'),
      carving(icon, 'iron', [640, 640, 190], 'sway'),
    ],
  }),
  black_mirror: (icon, tint) => ({
    furnish: candles,
    pieces: [
      carving(icon, tint, [800, 690, 460]),
      carving(icons.emblem, 'cursed', [800, 560, 190], 'float'),
    ],
  }),
  bone_scales: (icon, tint) => ({
    furnish: bones,
    pieces: [
      piece('plinth', [800, 710, 300]),
      carving(icon, tint, [800, 630, 400]),
      carving(icons.coins, 'gold', [676, 476, 84]),
      carving(icons.health, 'blood', [924, 466, 84], 'float'),
    ],
  }),
  abandoned_camp: () => ({
    ...CAMP,
    finish: (brush) =>
      brush.stroke('M900 700q90 -60 20 -220M950 705q80 -70 -4 -225', '#3d060acc', 9),
  }),
  witchs_pot: (icon, tint) => ({
    furnish: (brush) =>
      shelves(brush, (x, y) =>
        brush.prop('potion', x, y - 28, 58, brush.shade([brush.between(60, 300), 45, 55])),
      ),
    pieces: [
      carving(icons.skull, 'bone', [830, 400, 110], 'float'),
      carving(icon, 'iron', [800, 700, 340]),
      ...twinFlames(50, 715, 70, tint),
      piece('logs', [800, 740, 230]),
    ],
  }),
  beggar_king: (icon, tint) => ({
    furnish: (brush) => brush.prop('rat', 590, 640, 110, '#a59a9c'),
    pieces: [
      robed(icon, tint, [800, 690, 340]),
      carving(icons.crown, 'gold', [800, 600, 110], 'float'),
    ],
  }),
  altar_of_less: (icon, tint) => ({
    furnish: flanking('pack', 620, 120, '#b08552'),
    pieces: [piece('rays', [800, 660, 520], tint), carving(icon, tint, [800, 700, 450])],
  }),
  skull_library: (icon) => ({
    furnish: (brush) =>
      shelves(brush, (x, y) => brush.prop('skull', x, y - 30, 62, brush.shade([42, 32, 76]))),
    pieces: [
      piece('table', [800, 720, 440], 'spirit'),
      carving(icon, 'earth', [690, 600, 150]),
      carving(icons.skull, 'spirit', [880, 560, 150], 'float'),
    ],
  }),
  sealed_sarcophagus: (icon, tint) => ({
    furnish(brush) {
      for (const x of [640, 700, 900, 960]) chain(brush, x, 520);
      flanking('urns', 570, 150, '#c9a268')(brush);
    },
    pieces: [
      carving(icon, tint, [800, 700, 460], 'breathe'),
      carving(icons.chain_lock, 'iron', [800, 600, 230]),
    ],
  }),
  grave_caps: (icon, tint) => ({
    furnish: flanking('graves', 490, 190, '#8a909c'),
    pieces: [
      carving(icon, 'bone', [720, 680, 300]),
      carving(icon, 'blood', [920, 690, 220]),
      carving(icons.rat, tint, [610, 720, 130]),
    ],
  }),
  plague_bell: (icon) => ({
    furnish(brush) {
      chain(brush, 800, 260);
      bones(brush);
      brush.bothSides(() => cage(brush, 580, 230));
    },
    pieces: [carving(icon, 'gold', [800, 590, 370], 'sway')],
  }),
  ferryman: (icon, tint) => ({
    finish: flood,
    pieces: [
      robed(icons.merchant, tint, [890, 620, 170]),
      carving(icon, 'earth', [780, 740, 500]),
      carving(icons.lantern, 'spirit', [1010, 560, 80], 'sway'),
    ],
  }),
  sunken_treasury: (icon, tint) => ({
    finish(brush) {
      flood(brush);
      brush.glow(800, 660, 260, '#e8b347', 0.35);
      hoard(brush, 800, 690, 200);
    },
    pieces: [carving(icon, tint, [800, 690, 300])],
  }),
  sirens_bargain: (icon) => ({
    finish: flood,
    pieces: [
      carving(icons.siren, 'spirit', [850, 660, 400], 'float'),
      carving(icon, 'gold', [620, 640, 160], 'float'),
    ],
  }),
  sluice_wheel: (icon) => ({
    furnish: (brush) => brush.bothSides(() => chain(brush, 640, 470)),
    finish: flood,
    pieces: [piece('plinth', [800, 690, 300]), carving(icon, 'earth', [800, 610, 380], 'turn')],
  }),
  devils_notary: (icon, tint) => ({
    pieces: [
      robed(icons.devil, tint, [800, 620, 300]),
      piece('table', [800, 715, 480], tint),
      carving(icon, 'bone', [660, 585, 140]),
      piece('flame', [970, 572, 50], 'ember'),
    ],
  }),
  ashen_banquet: (icon) => ({
    pieces: [
      robed(icons.skull, 'iron', [640, 610, 210]),
      robed(icons.skull, 'iron', [960, 610, 210]),
      piece('table', [800, 730, 560], 'blood'),
      carving(icon, 'gold', [800, 590, 220]),
      ...twinFlames(160, 350, 46, 'ember'),
    ],
  }),
  walk_of_coals: (_, tint) => ({
    finish: coals,
    pieces: [...twinFlames(130, 520, 64, tint), ...twinFlames(230, 660, 110, tint)],
  }),
  dice_cutter: (icon, tint) => ({
    furnish: bones,
    pieces: [
      robed(icons.merchant, tint, [800, 620, 290]),
      piece('table', [800, 710, 440], 'earth'),
      carving(icon, 'bone', [930, 582, 130]),
      carving(icons.dice, 'bone', [670, 582, 100]),
    ],
  }),
  glass_kiln: (icon, tint) => ({
    finish: coals,
    pieces: [
      piece('flame', [800, 690, 230], tint),
      carving(icon, 'spirit', [800, 480, 170], 'float'),
      ...twinFlames(220, 640, 70, tint),
    ],
  }),
  magpies_hoard: (icon, tint) => ({
    finish: (brush) => hoard(brush, 800, 690, 200),
    pieces: [
      carving(icon, tint, [800, 660, 360], 'breathe'),
      carving(icons.coins, 'gold', [990, 720, 110]),
    ],
  }),
  gnawing_nest: (icon) => ({
    furnish: bones,
    pieces: [
      carving(icon, 'earth', [660, 670, 190], 'breathe'),
      carving(icons.dice, 'bone', [800, 700, 150]),
      carving(icon, 'iron', [950, 730, 230], 'breathe'),
    ],
  }),
  empty_plinth: (_, tint) => ({
    furnish: (brush) =>
      brush.bothSides(() => {
        brush.prop('bust', 670, 420, 210, '#a9a4b4');
        brush.prop('bust', 560, 480, 300, '#c4bfcf');
      }),
    pieces: [
      piece('plinth', [790, 690, 280]),
      carving(icons.crown, tint, [790, 500, 150], 'float'),
      carving(icons.hammer, 'iron', [960, 730, 120]),
    ],
  }),
  counting_stair: (icon, tint) => ({
    furnish: bones,
    pieces: [
      carving(icon, tint, [760, 700, 420]),
      carving(icons.ghost, 'spirit', [990, 430, 170], 'float'),
    ],
  }),
  twins_grave: (icon, tint) => ({
    furnish: flanking('urns', 620, 130, '#c9a268'),
    pieces: [carving(icon, 'iron', [800, 690, 360]), ...twinFlames(90, 380, 50, tint)],
  }),
  lonely_pip: (icon, tint) => ({
    furnish: bones,
    pieces: [robed(icons.merchant, tint, [850, 680, 310]), carving(icon, 'bone', [650, 710, 160])],
  }),
  almshouse: (icon, tint) => ({
    furnish: flanking('graves', 520, 170, '#8a909c'),
    pieces: [
      carving(icon, tint, [800, 690, 420]),
      carving(icons.lantern, 'ember', [1010, 700, 100]),
    ],
  }),
  silk_loom: (icon, tint) => ({
    furnish: (brush) => brush.bothSides(() => cobweb(brush, 500, 200, 220)),
    pieces: [
      carving(icon, tint, [800, 620, 440]),
      carving(icons.dice, 'bone', [800, 490, 130], 'sway'),
    ],
  }),
  plumbers_crypt: (icon, tint) => ({
    furnish: (brush) => brush.bothSides(() => chain(brush, 690, 420)),
    pieces: [piece('plinth', [800, 710, 400]), carving(icon, tint, [800, 570, 260])],
  }),
  knuckle_school: (icon, tint) => ({
    pieces: [
      robed(icons.skull, 'bone', [620, 640, 170]),
      robed(icons.skull, 'spirit', [980, 640, 190]),
      carving(icon, tint, [800, 720, 230]),
    ],
  }),
  pendulum_hall: (icon, tint) => ({
    furnish: (brush) => brush.prop('pack', 800, 600, 120, '#b08552'),
    pieces: [
      carving(icon, tint, [660, 520, 280], 'sway'),
      carving(icon, tint, [930, 620, 380], 'sway'),
    ],
  }),
  tide_mill: (icon) => ({
    finish: flood,
    pieces: [carving(icon, 'earth', [800, 690, 440])],
  }),
  drowned_light: (icon, tint) => ({
    finish: flood,
    pieces: [piece('rays', [800, 600, 520], tint), carving(icon, 'bone', [800, 700, 460])],
  }),
  bone_net: (icon, tint) => ({
    furnish: (brush) => chain(brush, 800, 300),
    finish: flood,
    pieces: [
      carving(icons.bones, 'bone', [820, 620, 150], 'float'),
      carving(icon, tint, [800, 680, 400], 'sway'),
    ],
  }),
  wishing_fountain: (icon, tint) => ({
    finish: flood,
    pieces: [carving(icon, tint, [800, 690, 400]), carving(icons.coins, 'gold', [1000, 720, 90])],
  }),
  caged_champion: (icon, tint) => ({
    furnish: flanking('attack', 560, 150, '#9aa8be'),
    pieces: [robed(icons.elite, tint, [720, 690, 280]), carving(icon, 'iron', [930, 720, 300])],
  }),
  puppet_court: (icon, tint) => ({
    furnish: (brush) => brush.bothSides(() => banner(brush, 580, 380, '#6a1f2c')),
    pieces: [
      piece('table', [800, 720, 480], 'blood'),
      carving(icon, tint, [800, 570, 300], 'sway'),
    ],
  }),
  ember_shrine: (icon, tint) => ({
    finish: coals,
    pieces: [carving(icon, tint, [800, 680, 400]), ...twinFlames(230, 690, 80, tint)],
  }),
  royal_mint: (icon, tint) => ({
    finish: (brush) => hoard(brush, 800, 700, 260),
    pieces: [
      carving(icon, tint, [780, 680, 300]),
      carving(icons.hammer, 'iron', [930, 420, 170], 'sway'),
    ],
  }),
  last_obelisk: (icon, tint) => ({
    furnish: candles,
    pieces: [piece('rays', [800, 700, 520], tint), carving(icon, tint, [800, 700, 480])],
  }),
};

export function eventSetting({ id, icon, tint }: Pick<EventView, 'id' | 'icon' | 'tint'>): Setting {
  const build = (Object.hasOwn(EVENT_SETTINGS, id) && EVENT_SETTINGS[id]) || onAltar;
  return { ...build(icon, tint), tint };
}

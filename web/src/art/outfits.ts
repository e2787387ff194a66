/** What each `HeroFigure` wears and carries, on a canvas 200 wide and 300 tall, back to front. */
import { pair } from './limbs';

/** What a part is made of. A `line` is drawn, and not filled. */
export type Finish = 'plate' | 'cloth' | 'dark' | 'inlay' | 'bright' | 'glow' | 'line';

export type Part = [finish: Finish, outline: string];

export interface Outfit {
  hasCape: boolean;
  behindHead: Part[];
  beforeHead: Part[];
}

function parts(finish: Finish, ...outlines: string[]): Part[] {
  return outlines.map((outline) => [finish, outline]);
}

function disc(x: number, y: number, radius: number): string {
  const half = `a${radius},${radius} 0 0 0`;
  return `M${x - radius},${y} ${half} ${2 * radius},0 ${half} ${-2 * radius},0Z`;
}

/** Some heads are only a mask. */
const HOOD = parts('dark', 'M100,16 Q132,26 130,60 L124,90 76,90 70,60 Q68,26 100,16Z');

/** A ragged poncho, a bedroll, and a lantern on a crook. */
const WAYFARER: Outfit = {
  hasCape: false,
  behindHead: [
    ...parts('cloth', 'M96,84 L170,78 178,160 120,176Z'),
    ...parts('plate', 'M110,54 L176,50 Q192,66 178,84 L112,88Z'),
    ...parts('line', 'M160,53 L162,83'),
    ...HOOD,
    ...parts('plate', 'M72,140 L128,140 136,206 116,198 100,210 84,198 64,206Z'),
    ...parts('plate', 'M56,112 L66,132 34,166 22,150Z'),
    ...parts(
      'cloth',
      'M72,80 L128,80 Q158,104 162,176 L146,164 134,186 118,170 100,192 84,166 66,174 48,134 Q52,98 72,80Z',
    ),
    ...parts('line', 'M68,98 L100,122 132,98 M62,114 L100,142 142,112'),
  ],
  beforeHead: [
    ...parts(
      'inlay',
      'M20,294 L17,20 Q16,0 2,4 Q-6,8 -5,22 L-12,22 Q-14,0 0,-4 Q24,-8 26,20 L28,294Z',
    ),
    ...parts('glow', 'M-9,22 L3,34 1,58 -19,58 -21,34Z'),
    ...parts('plate', disc(24, 156, 11)),
  ],
};

/** A plumed hat, a tailcoat, a fan of cards and a cane. */
const RAKE: Outfit = {
  hasCape: false,
  behindHead: [
    ...parts('cloth', ...pair('M78,150 L98,160 64,256 34,240Z')),
    ...HOOD,
    ...parts('plate', 'M70,92 Q100,80 130,92 L122,140 126,178 74,178 78,140Z'),
    ...parts('cloth', ...pair('M66,90 L84,84 96,140 74,172 76,134Z')),
    ...parts('bright', 'M86,86 L114,86 108,100 112,114 100,124 88,114 92,100Z'),
    ...parts('line', 'M76,166 L124,166'),
  ],
  beforeHead: [
    ...parts('bright', 'M120,14 Q146,-22 186,-10 Q170,-6 172,2 Q156,2 156,12 Q140,10 128,24Z'),
    ...parts('cloth', 'M72,24 L78,0 Q100,-6 122,0 L128,24Z'),
    ...parts('plate', 'M28,34 Q60,14 100,18 Q146,14 170,22 Q140,38 100,34 Q60,42 28,34Z'),
    ...parts('plate', 'M68,92 L74,112 50,146 34,136Z', 'M50,146 L34,146 14,112 28,104Z'),
    ...parts(
      'bright',
      'M16,108 L-14,84 0,68 26,96Z',
      'M14,104 L6,64 28,60 30,102Z',
      'M20,102 L32,64 52,72 30,108Z',
    ),
    ...parts('plate', disc(22, 106, 9)),
    ...parts('inlay', 'M158,166 L164,166 178,294 173,294Z'),
    ...parts('plate', 'M130,92 L144,98 168,160 154,166 126,114Z', disc(161, 166, 9)),
  ],
};

/** A greatcoat with epaulettes, a baton, and a standard at the back. */
const MARSHAL: Outfit = {
  hasCape: false,
  behindHead: [
    ...parts('inlay', 'M150,-14 L154,-28 158,-14 158,200 151,200Z'),
    ...parts('cloth', 'M158,-10 L222,-4 202,24 222,54 158,60Z'),
    ...parts('line', 'M176,12 L188,25 176,38 164,25Z'),
    ...parts('cloth', ...pair('M72,150 L99,156 90,250 50,244Z')),
    ...parts('plate', 'M62,92 Q100,80 138,92 L130,166 70,166Z', 'M76,74 L124,74 126,94 74,94Z'),
    ...parts('inlay', 'M66,100 L76,94 132,152 126,164Z', 'M68,160 L132,160 132,170 68,170Z'),
  ],
  beforeHead: [
    ...parts('plate', 'M44,104 L64,108 46,142 28,134Z', 'M28,134 L44,130 74,152 66,166Z'),
    ...parts('plate', 'M156,104 L136,108 146,148 164,144Z'),
    ...parts('bright', 'M96,138 L100,131 190,166 187,173Z'),
    ...parts('plate', disc(154, 155, 10)),
    ...parts(
      'inlay',
      ...pair('M34,94 Q52,82 72,90 L70,104 62,102 58,114 52,104 46,116 42,104 34,114Z'),
    ),
  ],
};

/** Twice as broad as the others, with a spiked shield and a maul. */
const BRUTE: Outfit = {
  hasCape: false,
  behindHead: [
    ...HOOD,
    ...parts('cloth', 'M72,170 L128,170 120,238 100,250 80,238Z'),
    ...parts('plate', ...pair('M56,166 L84,172 78,210 42,198Z')),
    ...parts('plate', 'M42,86 Q100,62 158,86 L152,140 138,176 62,176 48,140Z'),
    ...parts('line', 'M60,122 Q80,136 100,122 Q120,136 140,122 M62,166 L138,166'),
  ],
  beforeHead: [
    ...parts('inlay', 'M180,150 L190,150 190,246 180,246Z'),
    ...parts('plate', 'M154,238 L216,238 222,266 216,294 154,294 148,266Z'),
    ...parts('plate', ...pair('M12,104 L46,110 36,162 4,156Z'), disc(185, 166, 17)),
    ...parts('plate', ...pair('M2,112 Q0,88 12,78 L4,52 28,68 34,44 46,66 Q66,68 68,92 L52,114Z')),
    ...parts('plate', disc(22, 182, 44)),
    ...parts('line', disc(22, 182, 33)),
    ...parts('bright', 'M22,158 L29,175 46,182 29,189 22,206 15,189 -2,182 15,175Z'),
  ],
};

/** A robe to the floor, a still on the back, and a flask held up. */
const DOCTOR: Outfit = {
  hasCape: false,
  behindHead: [
    ...parts('inlay', 'M40,70 L40,26 Q38,12 20,14 L20,7 Q48,4 48,26 L48,70Z'),
    ...parts('glow', disc(44, 92, 28), disc(10, -2, 6)),
    ...parts(
      'cloth',
      'M74,86 L126,86 Q136,190 170,292 L136,286 118,294 100,287 82,294 64,286 30,292 Q64,190 74,86Z',
    ),
    ...parts('plate', 'M84,130 L116,130 128,250 100,262 72,250Z'),
    ...parts(
      'plate',
      'M72,78 L128,78 Q146,100 148,128 L122,122 100,136 78,122 52,128 Q54,100 72,78Z',
    ),
    ...parts('inlay', 'M66,164 L134,164 136,172 64,172Z'),
    ...parts('glow', 'M76,170 L84,170 84,194 76,194Z', disc(120, 184, 8)),
  ],
  beforeHead: [
    ...parts(
      'cloth',
      'M138,116 L172,128 186,134 164,184 134,150Z',
      'M56,120 L70,126 62,196 34,180Z',
    ),
    ...parts('glow', 'M176,68 L188,68 187,90 204,122 160,122 177,90Z'),
    ...parts('plate', disc(181, 130, 9)),
  ],
};

/** For an archetype that has no outfit of its own. */
const KNIGHT: Outfit = {
  hasCape: true,
  behindHead: [
    ...HOOD,
    ...parts('plate', ...pair('M72,160 L98,164 94,192 62,184Z')),
    ...parts('plate', 'M62,92 Q100,74 138,92 L134,134 126,164 74,164 66,134Z'),
    ...parts('plate', 'M78,76 L122,76 128,92 100,104 72,92Z'),
    ...parts('line', 'M72,104 L100,118 128,104 M74,158 L126,158'),
  ],
  beforeHead: [
    ...parts('bright', 'M93,170 L107,170 106,278 100,294 94,278Z'),
    ...parts(
      'inlay',
      'M100,118 L108,127 104,134 104,163 126,160 130,172 70,172 74,160 96,163 96,134 92,127Z',
    ),
    ...parts('plate', ...pair('M42,108 L64,110 62,148 40,146Z')),
    ...parts('plate', ...pair('M38,142 L54,132 90,138 90,155 52,160Z')),
    ...parts('plate', ...pair('M84,136 L100,134 100,157 84,157Z')),
    ...parts('plate', ...pair('M32,122 Q34,102 62,100 L64,116Z')),
    ...parts('plate', ...pair('M28,110 Q30,92 40,88 L34,70 52,82 Q68,78 78,88 L70,106Z')),
  ],
};

/** By the icon of the head, so that a modded archetype can borrow one. */
const OUTFITS = new Map([
  ['cowled', WAYFARER],
  ['domino-mask', RAKE],
  ['chess-knight', MARSHAL],
  ['barbute', BRUTE],
  ['plague-doctor-profile', DOCTOR],
]);

export function outfitOf(head: string): Outfit {
  return OUTFITS.get(head) ?? KNIGHT;
}

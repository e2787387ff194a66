/** The legs and the cape of `HeroFigure` in each posture, on a canvas 200 wide and 300 tall, back to front. */

/** A shape written in absolute `x,y` pairs, and its twin on the other side of the body. */
export function pair(left: string): string[] {
  return [left, left.replace(/(\d+),/g, (_, x: string) => `${200 - Number(x)},`)];
}

export const CAPES = {
  standing:
    'M62,122 Q26,190 10,286 L34,278 48,292 72,282 100,290 128,282 152,292 166,278 190,286 Q174,190 138,122Z',
  seated: 'M56,130 Q22,200 12,290 L44,284 70,292 130,292 156,284 188,290 Q178,200 144,130Z',
  kneeling: 'M60,150 L76,262 110,254 140,268 166,256 198,270 Q176,190 128,138Z',
} as const;

export const LEGS = {
  standing: [
    'M70,170 L98,170 92,232 68,232Z',
    'M67,232 L91,232 87,282 68,282Z',
    'M68,276 L87,276 90,294 54,294Z',
    'M64,224 L80,214 94,224 91,240 79,247 66,240Z',
  ].flatMap(pair),
  seated: [
    'M70,196 L100,200 88,236 52,230Z',
    'M54,238 L84,238 80,282 58,282Z',
    'M58,276 L80,276 84,294 46,294Z',
    'M50,226 Q68,206 88,226 L84,244 68,253 54,244Z',
  ].flatMap(pair),
  kneeling: [
    'M128,274 L176,278 176,293 128,295Z',
    'M172,276 L184,262 196,292 172,294Z',
    'M102,222 L130,218 140,280 114,284Z',
    'M108,280 L124,268 142,278 140,295 112,295Z',
    'M36,218 L96,214 98,242 44,244Z',
    'M28,236 L54,236 54,282 34,282Z',
    'M34,276 L55,276 58,294 16,294Z',
    'M22,226 Q36,206 56,220 L56,240 40,250 26,242Z',
  ],
} as const;

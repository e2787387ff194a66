import type { Direction } from '../util/geometry';

export type PadInput =
  | { type: 'press'; button: number }
  | { type: 'move'; direction: Direction }
  | { type: 'scroll'; pixels: number };

type Pad = Pick<Gamepad, 'axes'> & { buttons: readonly { pressed: boolean }[] };

const D_PAD: Record<number, Direction | undefined> = {
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const STICK_PUSHED = 0.55;
const STICK_AT_REST = 0.25;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
const SCROLL_PIXELS_PER_MS = 1.2;
const LONGEST_FRAME_MS = 50;

function stickDirection([x = 0, y = 0]: readonly number[]): Direction | undefined {
  if (Math.hypot(x, y) < STICK_PUSHED) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** Turns the state of the gamepads, frame by frame, into inputs. Only a direction repeats. */
export class PadReader {
  #down = new Set<number>();
  #direction: Direction | undefined;
  #repeatAt = 0;
  #readAt = 0;

  read(pads: Pad[], now: number): PadInput[] {
    const down = new Set(
      pads.flatMap(({ buttons }) =>
        buttons.flatMap(({ pressed }, index) => (pressed ? index : [])),
      ),
    );
    const inputs: PadInput[] = Array.from(down)
      .filter((button) => !this.#down.has(button) && !D_PAD[button])
      .map((button) => ({ type: 'press', button }));
    this.#down = down;

    const direction = [
      ...Array.from(down, (button) => D_PAD[button]),
      ...pads.map(({ axes }) => stickDirection(axes)),
    ].find(Boolean);
    const isNew = direction !== this.#direction;
    if (direction && (isNew || now >= this.#repeatAt)) {
      inputs.push({ type: 'move', direction });
      this.#repeatAt = now + (isNew ? FIRST_REPEAT_MS : REPEAT_MS);
    }
    this.#direction = direction;

    const tilt = pads.map(({ axes }) => axes[3] ?? 0).find((y) => Math.abs(y) > STICK_AT_REST);
    const elapsed = Math.min(now - this.#readAt, LONGEST_FRAME_MS);
    if (tilt) inputs.push({ type: 'scroll', pixels: tilt * elapsed * SCROLL_PIXELS_PER_MS });
    this.#readAt = now;
    return inputs;
  }
}

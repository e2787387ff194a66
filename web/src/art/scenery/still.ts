/** Pictures that are painted once and then do not change. */

type Paint = (canvas: OffscreenCanvasRenderingContext2D) => void;

interface Format {
  width: number;
  height: number;
  /** Whether any of it is to be seen through. */
  alpha?: boolean;
}

function painted({ width, height, alpha = false }: Format, paint: Paint): OffscreenCanvas {
  const picture = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  const canvas = picture.getContext('2d', { alpha });
  if (canvas) paint(canvas);
  return picture;
}

/**
 * Gives a canvas its picture as a finished bitmap. One that is drawn on directly is copied to the
 * screen again whenever anything else on the page is repainted.
 */
export function showStill(target: HTMLCanvasElement, format: Format, paint: Paint): void {
  const bitmap = painted(format, paint).transferToImageBitmap();
  Object.assign(target, { width: bitmap.width, height: bitmap.height });
  const alpha = format.alpha ?? false;
  target.getContext('bitmaprenderer', { alpha })?.transferFromImageBitmap(bitmap);
}

/** The few stills that were shown last, for the scenes that a run keeps coming back to. */
export class RecentStills {
  #kept: { subject: unknown[]; picture: OffscreenCanvas }[] = [];

  constructor(private readonly room: number) {}

  /** `subject` is all that the picture depends on. */
  show(target: HTMLCanvasElement, subject: unknown[], format: Format, paint: Paint): void {
    const known = this.#kept.find((kept) => kept.subject.every((part, at) => part === subject[at]));
    const still = known ?? { subject, picture: painted(format, paint) };
    this.#kept = [still, ...this.#kept.filter((kept) => kept !== still)].slice(0, this.room);
    showStill(target, format, (canvas) => canvas.drawImage(still.picture, 0, 0));
  }
}

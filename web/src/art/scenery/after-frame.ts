/**
 * Paints once the coming frame is on the screen, so that scenery never delays the answer to a key.
 * Returns a function that calls it off.
 */
export function afterFrame(paint: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(paint)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

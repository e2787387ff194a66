/**
 * Does slow work once the coming frame is drawn, so that it never delays the answer to a key.
 * Returns a function that calls it off.
 */
export function afterFrame(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(work)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** Ends once the coming frame is drawn. It uses no clock, so it ends even while a test has stopped that. */
export function frameDrawn(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    // A new observer reports in the next frame, and a message sent then arrives after it.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(null);
    });
    observer.observe(document.body);
  });
}

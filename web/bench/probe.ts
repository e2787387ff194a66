/** What the benchmarks put into the page. Times are on the page's own clock. */
export interface Probe {
  /** When the last key went down. */
  pressedAt: number;
  /** When the page first changes within `selector`, or holds `selector` at all. */
  changed: (selector: string) => Promise<number>;
  /** When the screen shows that change. */
  painted: (selector: string) => Promise<number>;
  /** Starts timing frames, and returns a function that stops and gives the gaps between them. */
  timeFrames: () => () => number[];
}

declare global {
  const probe: Probe;
}

/** For `addInitScript`, so it may use nothing from outside itself. */
export function installProbe(): void {
  /** Element Timing tells when a new piece of text reached the screen, so a speck is added. */
  function nextPaint(): Promise<number> {
    const speck = document.createElement('div');
    speck.textContent = '.';
    speck.setAttribute('elementtiming', 'speck');
    speck.style.position = 'fixed';
    speck.style.top = '0';
    document.body.append(speck);
    return new Promise((resolve) => {
      new PerformanceObserver((entries, observer) => {
        observer.disconnect();
        speck.remove();
        resolve(entries.getEntries()[0].startTime);
      }).observe({ type: 'element' });
    });
  }

  function changed(selector: string): Promise<number> {
    const watched = document.querySelector(selector) ?? document;
    return new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      }).observe(watched, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });
  }

  function painted(selector: string): Promise<number> {
    return changed(selector).then(nextPaint);
  }

  function timeFrames(): () => number[] {
    const times: number[] = [];
    let frame = requestAnimationFrame(function note(time) {
      times.push(time);
      frame = requestAnimationFrame(note);
    });
    return () => {
      cancelAnimationFrame(frame);
      return times.slice(1).map((time, index) => time - times[index]);
    };
  }

  const installed: Probe = { pressedAt: 0, changed, painted, timeFrames };
  addEventListener('keydown', ({ timeStamp }) => (installed.pressedAt = timeStamp), true);
  Object.assign(window, { probe: installed });
}

/** Waits for the page to have played its reply out, without polling it. */
export function playedOut(): Promise<void> {
  const main = document.querySelector('main');
  return new Promise((resolve) => {
    if (main?.ariaBusy !== 'true') return resolve();
    new MutationObserver((_, observer) => {
      if (main.ariaBusy === 'true') return;
      observer.disconnect();
      resolve();
    }).observe(main, { attributeFilter: ['aria-busy'] });
  });
}

/**
 * Plays to the end of the next Cycle with the page's own keys, and gives the number of presses.
 * It runs in the page, to spare a round trip for each, so it may use nothing from outside itself.
 */
export async function playCycle(): Promise<number> {
  const MOST_PRESSES = 2000;
  /** The first that works is pressed: strike, agree, go on, or else take the first offer. */
  const KEYS = ['s', 'y', 'c', 'Enter', ...'123456789', 'k', 'Escape'];
  const main = document.querySelector('main');
  if (!main) throw new Error('The game is not open.');

  function press(key: string): void {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }

  function nextKey(): string | undefined {
    const scope = Array.from(document.querySelectorAll('dialog:modal')).at(-1) ?? document;
    const usable = ':enabled:not([aria-disabled="true"], [data-top-bar] *)';
    return KEYS.find((key) => scope.querySelector(`[aria-keyshortcuts="${key}"]${usable}`));
  }

  for (let presses = 1; presses <= MOST_PRESSES; presses++) {
    const before = main.dataset.screen;
    const key = nextKey();
    // After another key, the same one is not taken for haste.
    if (key) [key, 'Shift'].forEach(press);
    // A notice, such as The Purge's, has no key of its own and starts on its button.
    else document.querySelector<HTMLElement>('dialog:modal button:focus')?.click();
    do await new Promise((wake) => setTimeout(wake));
    while (main.ariaBusy === 'true');

    const { screen } = main.dataset;
    if (screen === 'run_over') throw new Error(`The run ended after ${before}.`);
    if (screen === 'cycle_complete' && before !== screen) return presses;
  }
  throw new Error(`The Cycle was not over after ${MOST_PRESSES} keys, at ${main.dataset.screen}.`);
}

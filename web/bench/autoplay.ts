import type { Command, Query, Reply } from '../src/generated/protocol';

/**
 * Plays to the end of the next Cycle, and gives the number of moves. Doors and fights are played with
 * the page's controls; other choices go by the protocol, and are then shown.
 * It runs in the page, to spare a round trip for each move, so it may use nothing from outside itself.
 */
export async function playCycle(): Promise<number> {
  const MOST_MOVES = 2000;
  const KEYS: Record<string, string | undefined> = { map: '1', combat: 's' };
  const main = document.querySelector('main');
  if (!main) throw new Error('The game is not open.');

  async function until(isSo: () => boolean): Promise<void> {
    do await new Promise((wake) => setTimeout(wake));
    while (!isSo());
  }

  async function request(body: Command | Query): Promise<Reply> {
    const headers = { 'content-type': 'application/json' };
    return (await fetch('api', { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }

  /** Gives the screen that the first legal command leads to. */
  async function choose(screen: string): Promise<string> {
    const command: Command | undefined =
      screen === 'shop' ? { type: 'leave' } : (await request({ type: 'legal' })).commands?.[0];
    const view = command && (await request(command)).view;
    if (!view) throw new Error(`The run stopped at ${screen}.`);
    document.dispatchEvent(new Event('visibilitychange'));
    return view.screen;
  }

  for (let moves = 1; moves <= MOST_MOVES; moves++) {
    const screen = main.dataset.screen ?? '';
    const key = document.querySelector('dialog:modal') ? 'Escape' : KEYS[screen];
    if (key) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await until(() => main.ariaBusy === 'false');
    } else {
      const next = await choose(screen);
      await until(() => main.dataset.screen === next);
    }
    if (screen !== 'cycle_complete' && main.dataset.screen === 'cycle_complete') return moves;
  }
  throw new Error(`The Cycle was not over after ${MOST_MOVES} moves, at ${main.dataset.screen}.`);
}

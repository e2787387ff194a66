import { beforeEach, expect, test, vi } from 'vitest';
import { Board } from './board.svelte';

beforeEach(() => {
  vi.useFakeTimers();
});

/** A game with run 7 waiting, and a board that gives this answer. */
function waitingOn(answer) {
  const state = { address: 'http://board.test', rules: 'r', player: 'p', name: 'Ada', outbox: [7] };
  const session = {
    consult: async () => ({ ok: true, board: { ...state }, submission: '{}' }),
    sendAside: vi.fn(async () => {
      state.outbox = [];
      return { ok: true };
    }),
  };
  const started = Date.now();
  const seconds = [];
  vi.stubGlobal('fetch', async () => {
    seconds.push((Date.now() - started) / 1000);
    return answer();
  });
  return { board: new Board(session), session, seconds };
}

test('each retry waits twice as long as the last, up to five minutes', async () => {
  const { board, session, seconds } = waitingOn(() => Promise.reject(new TypeError('offline')));
  await board.resume();
  await vi.advanceTimersByTimeAsync(1_000_000);
  const waits = seconds.slice(1).map((second, index) => second - seconds[index]);
  expect(waits).toEqual([3, 6, 12, 24, 48, 96, 192, 300, 300]);
  expect(session.sendAside).not.toHaveBeenCalled();
});

test.each([
  [true, []],
  [false, [{ type: 'settle_run', run: 7, verdict: { state: 'refused', message: 'No.' } }]],
])('a refusal with retry %s settles the run only if it is final', async (retry, actions) => {
  const refusal = { error: { code: 'of_a_newer_board', message: 'No.', retry } };
  const { board, session } = waitingOn(() => Response.json(refusal, { status: 422 }));
  await board.resume();
  expect(session.sendAside.mock.calls.flat()).toEqual(actions);
  expect(board.delay).toBe(retry ? 'No.' : null);
});

test('a run sent to a page of the board instead of its address goes on waiting', async () => {
  const refusal = { error: { code: 'not_found', message: 'No such page.', retry: false } };
  const { board, session } = waitingOn(() => Response.json(refusal, { status: 404 }));
  await board.resume();
  expect(session.sendAside).not.toHaveBeenCalled();
  expect(board.delay).toBe('The answer was not that of a Bonecrown board.');
});

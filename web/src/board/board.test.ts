import { beforeEach, expect, test, vi } from 'vitest';
import { toasts } from '../ui/toasts.svelte';
import { Board } from './board.svelte';

beforeEach(() => {
  vi.useFakeTimers({ now: Date.parse('2030-01-02T00:00:00Z') });
});

/** A game with run 7 waiting, and a board that gives this answer. */
function waitingOn(answer, outbox = [7]) {
  const state = { address: 'http://board.test', rules: 'r', player: 'p', name: 'Ada', outbox };
  const session = {
    tryAsk: async () => ({ ok: true, board: { ...state }, submission: '{}' }),
    sendInBackground: vi.fn(async ({ run, address }) => {
      state.outbox = state.outbox.filter((waiting) => waiting !== run);
      state.address = address ?? state.address;
      return { ok: true };
    }),
  };
  const started = Date.now();
  /** When each post was made. */
  const seconds = [];
  vi.stubGlobal('fetch', async (_, { method = 'GET' }) => {
    if (method === 'POST') seconds.push((Date.now() - started) / 1000);
    return answer(method);
  });
  return { board: new Board(session), session, seconds };
}

const offline = () => Promise.reject(new TypeError('offline'));
const redirect = () => ({ type: 'opaqueredirect' });

function refusing(status, retry, headers = {}) {
  return () => Response.json({ error: { message: 'No.', retry } }, { status, headers });
}

test('each retry waits twice as long as the last, up to five minutes', async () => {
  const { board, session, seconds } = waitingOn(offline);
  await board.resume();
  await vi.advanceTimersByTimeAsync(1_000_000);
  const waits = seconds.slice(1).map((second, index) => second - seconds[index]);
  expect(waits).toEqual([3, 6, 12, 24, 48, 96, 192, 300, 300]);
  expect(session.sendInBackground).not.toHaveBeenCalled();
});

const REFUSED = { state: 'refused', code: 'of_a_newer_board', message: 'No.' };

test.each([
  [true, []],
  [false, [{ type: 'settle_run', run: 7, verdict: REFUSED }]],
])('a refusal with retry %s settles the run only if it is final', async (retry, actions) => {
  const refusal = { error: { code: 'of_a_newer_board', message: 'No.', retry } };
  const { board, session } = waitingOn(() => Response.json(refusal, { status: 422 }));
  await board.resume();
  expect(session.sendInBackground.mock.calls.flat()).toEqual(actions);
  expect(board.delay?.reason()).toBe(retry ? 'No.' : undefined);
});

test('a run sent to a page of the board instead of its address goes on waiting', async () => {
  const refusal = { error: { code: 'not_found', message: 'No such page.', retry: false } };
  const { board, session } = waitingOn(() => Response.json(refusal, { status: 404 }));
  await board.resume();
  expect(session.sendInBackground).not.toHaveBeenCalled();
  expect(board.delay.reason()).toBe('The answer was not that of a Bonecrown board.');
});

test.each([
  ['a web page', () => new Response('<h1>Hello</h1>'), /not that of a Bonecrown board/],
  ['a redirect', redirect, /redirects/],
  ['a redirected preflight', (method) => (method === 'GET' ? redirect() : offline()), /redirects/],
])('%s is no outage: the run waits for another address', async (_, answer, message) => {
  const { board, seconds } = waitingOn(answer);
  await board.resume();
  await vi.advanceTimersByTimeAsync(1_000_000);
  expect(board.delay.kind).toBe('not_a_board');
  expect(board.delay.reason()).toMatch(message);
  expect(seconds).toEqual([0]);
  await board.setAddress('http://other.test');
  await vi.advanceTimersByTimeAsync(0);
  expect(seconds).toEqual([0, 1000]);
});

test.each([
  ['90', 90],
  ['Wed, 02 Jan 2030 00:10:00 GMT', 600],
  ['999999999', 3600],
])('Retry-After: %s holds every run back', async (header, wait) => {
  const { board, seconds } = waitingOn(refusing(429, true, { 'retry-after': header }), [7, 8]);
  await board.resume();
  await board.send();
  board.noteAnswer();
  await vi.advanceTimersByTimeAsync(wait * 1000);
  expect(new Set(seconds)).toEqual(new Set([0, wait]));
  expect(seconds.filter((second) => second === 0)).toHaveLength(1);
});

test('a proxy’s own limit is waited out too', async () => {
  const limited = () => new Response('', { status: 429, headers: { 'retry-after': '40' } });
  const { board, seconds } = waitingOn(limited);
  await board.resume();
  await vi.advanceTimersByTimeAsync(50_000);
  expect(seconds).toEqual([0, 40]);
});

test('a waiting run is sent as soon as the board answers anything', async () => {
  const { board, seconds } = waitingOn(offline);
  await board.resume();
  await vi.advanceTimersByTimeAsync(1000);
  board.noteAnswer();
  await vi.advanceTimersByTimeAsync(0);
  expect(seconds).toEqual([0, 1]);
});

test('a withdrawal whose last try went unanswered says that the run may have arrived', async () => {
  let fail;
  const hanging = new Promise((_, reject) => (fail = reject));
  const { board } = waitingOn(() => hanging);
  const sent = board.resume();
  await vi.advanceTimersByTimeAsync(0);
  await board.withdraw(7);
  expect(board.inFlight).toBe(7);
  fail(new TypeError('offline'));
  await sent;
  expect(toasts.shown.at(-1).text).toMatch(/may have reached the board/);
});

test('only an entry can be missing from a board; a list that is missing is a wrong address', async () => {
  const { board } = waitingOn(refusing(404, false), []);
  await board.refresh();
  expect((await board.client.entry('e1')).error.kind).toBe('missing');
  expect((await board.client.info()).error.kind).toBe('not_a_board');
});

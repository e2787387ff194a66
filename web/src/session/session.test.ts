import { beforeEach, expect, test, vi } from 'vitest';
import { toasts } from '../ui/toasts.svelte';
import { Session } from './session.svelte';

vi.mock('../util/after-frame', () => ({ frameDrawn: async () => {} }));

const at = (screen, revision) => ({
  ok: true,
  revision,
  view: { screen, profile: {} },
  events: [],
});
const refusal = (code, message) => ({ ok: false, revision: 4, error: { code, message } });

beforeEach(() => {
  vi.useFakeTimers();
  toasts.shown = [];
});

async function sessionOnMap() {
  const transport = vi
    .fn()
    .mockResolvedValueOnce({ ok: true, codex: {} })
    .mockResolvedValueOnce(at('map', 4));
  const session = new Session(transport);
  await session.catchUp();
  transport.mockClear();
  return { session, transport };
}

test('each command carries the revision of the last reply', async () => {
  const { session, transport } = await sessionOnMap();
  transport.mockResolvedValue(at('shop', 5));
  await session.send({ type: 'enter', node: 0 });
  await session.send({ type: 'leave' });
  expect(transport.mock.calls.map(([request]) => request.revision)).toEqual([4, 5]);
});

test('a command made while another is on its way is not sent', async () => {
  const { session, transport } = await sessionOnMap();
  transport.mockResolvedValue(at('shop', 5));
  const enter = () => session.send({ type: 'enter', node: 0 });
  expect(await Promise.all([enter(), enter()])).toEqual([true, false]);
  expect(transport).toHaveBeenCalledOnce();
});

test('a slow look does not undo a command that overtook it', async () => {
  const { session, transport } = await sessionOnMap();
  let answerLook;
  transport.mockReturnValueOnce(new Promise((resolve) => (answerLook = resolve)));
  const looking = session.catchUp();
  transport.mockResolvedValueOnce(at('shop', 5));
  await session.send({ type: 'enter', node: 0 });
  answerLook(at('map', 4));
  await looking;
  expect(session.view.screen).toBe('shop');
});

test('of two looks on their way, the later one is shown even if the earlier lands first', async () => {
  const { session, transport } = await sessionOnMap();
  let answerLater;
  transport.mockResolvedValueOnce(at('shop', 5));
  transport.mockReturnValueOnce(new Promise((resolve) => (answerLater = resolve)));
  const [earlier, later] = [session.catchUp(), session.catchUp()];
  await earlier;
  answerLater(at('rest', 6));
  await later;
  expect(session.view.screen).toBe('rest');
});

test('a refusal is shown in the words of the game', async () => {
  const { session, transport } = await sessionOnMap();
  transport.mockResolvedValue(refusal('illegal_command', 'There is no fight on.'));
  expect(await session.send({ type: 'reroll', hold: [] })).toBe(false);
  expect(toasts.shown.map(({ text }) => text)).toEqual(['There is no fight on.']);
});

test('a failed save is reported until a save succeeds', async () => {
  const { session, transport } = await sessionOnMap();
  transport.mockResolvedValueOnce(refusal('storage_failed', 'The disk is full.'));
  await session.send({ type: 'enter', node: 0 });
  expect(session.saveFailure).toBe('The disk is full.');
  transport.mockResolvedValueOnce(at('shop', 5));
  await session.send({ type: 'enter', node: 0 });
  expect(session.saveFailure).toBeNull();
});

test('a command whose reply was lost is found out, not sent again', async () => {
  const { session, transport } = await sessionOnMap();
  transport.mockRejectedValueOnce(new TypeError('offline')).mockResolvedValue(at('shop', 5));
  await session.send({ type: 'enter', node: 0 });
  expect(session.unreachable).toBe(true);
  await vi.runAllTimersAsync();
  expect(transport.mock.calls.map(([request]) => request.type)).toEqual(['enter', 'look']);
  expect([session.unreachable, session.view.screen]).toEqual([false, 'shop']);
});

test('a listener hears each accepted reply and each refusal, until it stops', async () => {
  const { session, transport } = await sessionOnMap();
  const heard = [];
  const stop = session.listen((outcome) => heard.push(outcome));
  transport.mockResolvedValueOnce(at('shop', 5));
  await session.send({ type: 'enter', node: 0 });
  transport.mockResolvedValue(refusal('illegal_command', 'There is no fight on.'));
  await session.send({ type: 'reroll', hold: [] });
  stop();
  await session.send({ type: 'reroll', hold: [] });
  expect(heard).toMatchObject([
    { type: 'accepted', before: { screen: 'map' }, after: { screen: 'shop' }, events: [] },
    { type: 'refused', command: { type: 'reroll' }, error: { code: 'illegal_command' } },
  ]);
});

test('a move made while a background action is on its way follows it, with its revision', async () => {
  const { session, transport } = await sessionOnMap();
  transport.mockResolvedValueOnce(at('map', 5)).mockResolvedValueOnce(at('shop', 6));
  const background = session.sendInBackground({ type: 'withdraw_run', run: 1 });
  expect(await session.send({ type: 'enter', node: 0 })).toBe(true);
  await background;
  expect(transport.mock.calls.map(([request]) => request.revision)).toEqual([4, 5]);
});

import { beforeEach, expect, test, vi } from 'vitest';
import { direct } from './director';
import { Stage } from './stage.svelte';

const CURSE = { enemy: 0 };
const TIMING = { roll_ms: 601, hand_ms: 802, interference_ms: 503 };
const pool = (...faces) => faces.map((face) => ({ face, element: null }));
const step = (op, chips, die = null, source = { kind: 'term', id: op }) => ({
  op,
  amount: 1,
  chips,
  mult: 1,
  die,
  source,
});

beforeEach(() => {
  vi.useFakeTimers();
});

function staged(events) {
  const enemies = [{ hp: 50, max_hp: 50, block: 5, statuses: [] }];
  const combat = { turn: 1, dice: pool(1, 2), enemies, statuses: [], curse: { timing: TIMING } };
  const shown = { screen: 'combat', combat, run: { hp: 80, max_hp: 80 } };
  const stage = new Stage(() => 1);
  return { shown, stage, script: direct(events, shown, structuredClone(shown), stage, null) };
}

test('each die and relic fires in turn while the chips climb', () => {
  const relic = { kind: 'relic', id: 'loaded_dice' };
  const steps = [
    step('base', 5),
    step('pips', 8, 0),
    step('pips', 11, 1),
    step('chips', 15, null, relic),
  ];
  const { stage, script } = staged([{ type: 'hand_scored', by: 'hero', score: {}, steps }]);
  const fired = steps.map(() => {
    script.next();
    return [stage.cues.findLast(({ text }) => text)?.spot, stage.count.steps.at(-1).chips];
  });
  expect(fired.slice(1)).toEqual([
    ['die 0', 8],
    ['die 1', 11],
    ['own relic loaded_dice', 15],
  ]);
});

test('health falls blow by blow, to the totals that the engine reports', () => {
  const hit = (hp) => ({
    type: 'damaged',
    who: 'hero',
    harm: 'attack',
    lost: 7,
    blocked: 0,
    hp,
    block: 0,
  });
  const { shown, script } = staged([hit(73), hit(66)]);
  expect([...new Set(Array.from(script, () => shown.run.hp))]).toEqual([80, 73, 66]);
});

test('a heavier blow is drawn larger, shakes the arena and lasts longer', () => {
  const [light, heavy] = [12, 400].map((lost) => {
    const hit = { type: 'damaged', who: CURSE, harm: 'hand', lost, blocked: 0, hp: 1, block: 0 };
    const { shown, stage, script } = staged([hit]);
    shown.combat.enemies[0].max_hp = 500;
    const lasts = [...script].at(-1);
    const { weight } = stage.cues.find(({ text }) => text);
    return { lasts, weight, quakes: stage.cues.some(({ spot }) => spot === 'arena') };
  });
  expect([light.quakes, heavy.quakes]).toEqual([false, true]);
  expect(heavy.weight).toBeGreaterThan(3 * light.weight);
  expect(heavy.lasts).toBeGreaterThan(2 * light.lasts);
});

test('an enemy stays up through the blow that kills it, until its death is shown', () => {
  const { stage, script } = staged([
    { type: 'damaged', who: CURSE, harm: 'hand', lost: 50, blocked: 0, hp: 0, block: 0 },
    { type: 'died', who: CURSE },
  ]);
  expect(Array.from(script, () => stage.fallen)).toEqual([[], [], ['enemy 0']]);
});

test.each([
  ['lock', [0, 1], ['die 0', 'die 1']],
  ['jam', [], ['reroll']],
  ['seal', [], ['hands']],
  ['silence', [], ['relics']],
  ['douse', [], ['tray']],
])('%s lands on what it afflicts', (kind, dice, afflicted) => {
  const { stage, script } = staged([{ type: 'interfered', by: CURSE, kind, dice }]);
  script.next();
  expect(stage.cues.filter(({ effect }) => effect).map(({ spot }) => spot)).toEqual(afflicted);
});

test('The Curse rolls, holds and rerolls its own dice, leaving the player’s alone', () => {
  const { shown, stage, script } = staged([
    { type: 'rolled', by: CURSE, dice: pool(6, 3), rolled: [0, 1], reroll: false },
    { type: 'held', by: CURSE, dice: [0] },
    { type: 'rolled', by: CURSE, dice: pool(6, 6), rolled: [1], reroll: true },
  ]);
  expect(Array.from(script, () => stage.curseThrow)).toEqual([
    { dice: pool(6, 3), held: [] },
    { dice: pool(6, 3), held: [0] },
    { dice: pool(6, 6), held: [0] },
  ]);
  expect(shown.combat.dice).toEqual(pool(1, 2));
});

test.each([
  [{ type: 'rolled', dice: pool(6), rolled: [0] }, TIMING.roll_ms],
  [{ type: 'hand_scored', score: {}, steps: [] }, TIMING.hand_ms],
  [{ type: 'interfered', kind: 'lock', dice: [0] }, TIMING.interference_ms],
])('The Curse’s $type lasts as long as the rules say', (event, wait) => {
  expect(staged([{ ...event, by: CURSE }]).script.next().value).toBe(wait);
});

test('a listener hears each moment as it is shown, until it stops listening', () => {
  const steps = [step('base', 5), step('pips', 8, 0), step('pips', 11, 1)];
  const event = { type: 'hand_scored', by: 'hero', score: {}, steps };
  const { stage, script } = staged([event]);
  const heard = [];
  const stop = stage.listen((moment) => heard.push(moment));
  script.next();
  script.next();
  stop();
  script.next();
  expect(heard).toEqual([
    { type: 'event', event },
    { type: 'step', step: steps[0], index: 0 },
    { type: 'step', step: steps[1], index: 1 },
  ]);
});

test('an event from a newer engine is passed over', () => {
  expect([...staged([{ type: 'eclipse' }]).script]).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stepCue } from './count';
import { EVENT_SOUNDS, eventCues } from './cues';
import { digest } from './digest';
import { EFFECTS } from './effects';

const protocol = readFileSync(new URL('../generated/protocol.ts', import.meta.url), 'utf8');

function namesIn(type, pattern = /"(\w+)"/g) {
  const declaration = new RegExp(`export type ${type} = (.*);`).exec(protocol)[1];
  return Array.from(declaration.matchAll(pattern), (match) => match[1]);
}

const view = { screen: 'combat', run: { max_hp: 80 }, combat: { enemies: [{ max_hp: 100 }] } };
const codex = { combos: [{ id: 'steam', elements: ['fire', 'ice'] }] };
const cuesOf = (event) => eventCues(event, { view, codex });
const effectsOf = (cues) => cues.map(({ effect }) => effect);

test('every event has a sound, but for a few that are silent on purpose', () => {
  const types = ['RunEvent', 'ProfileEvent'].flatMap((type) => namesIn(type, /"type": "(\w+)"/g));
  expect(Object.keys(EVENT_SOUNDS).toSorted()).toEqual(types.toSorted());
  const silent = types.filter((type) => EVENT_SOUNDS[type] === null);
  expect(silent).toEqual(['turn_started', 'rerolls_changed', 'crown_stopped', 'echo_saved']);
});

test('each element and each kind of interference has a sound of its own', () => {
  const names = [...namesIn('Element'), ...namesIn('Interference')];
  expect(Object.keys(EFFECTS)).toEqual(expect.arrayContaining(names));
  expect(new Set(names.map((name) => JSON.stringify(EFFECTS[name]))).size).toBe(names.length);
});

test('a combo sounds its elements', () => {
  const cues = cuesOf({ type: 'combo_triggered', combo: 'steam' });
  expect(effectsOf(cues)).toEqual(['combo', 'fire', 'ice']);
});

test('a greater blow is louder, deeper and of a heavier kind', () => {
  const [light, middling, heavy] = [5, 40, 100].map(
    (lost) => cuesOf({ type: 'damaged', who: { enemy: 0 }, harm: 'hand', lost, blocked: 0 })[0],
  );
  expect(effectsOf([light, middling, heavy])).toEqual(['graze', 'blow', 'smash']);
  expect(heavy.gain).toBeGreaterThan(light.gain);
  expect(heavy.pitch).toBeLessThan(light.pitch);
});

test('a count climbs at every step, and levels off three octaves up', () => {
  const pitches = Array.from({ length: 200 }, (_, index) => stepCue({ op: 'pips' }, index).pitch);
  for (let index = 1; index <= 15; index++)
    expect(pitches[index]).toBeGreaterThan(pitches[index - 1]);
  expect(Math.max(...pitches)).toBe(36);
});

test('a skipped turn is summed up in three sounds, and never loses the victory sting', () => {
  const turn = ['trigger', 'trigger', 'combo', 'smash', 'smash', 'slain', 'gold', 'victory'];
  const cues = digest(turn.map((effect) => ({ effect })));
  expect(effectsOf(cues)).toEqual(['smash', 'slain', 'victory']);
});

test('an event from a newer engine is passed over', () => {
  expect(cuesOf({ type: 'eclipse' })).toEqual([]);
});

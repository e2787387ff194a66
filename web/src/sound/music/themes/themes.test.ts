import { describe, expect, test } from 'vitest';
import { arrange, PASS_BARS } from '../arrangement';
import { barSeconds, isInChord, read } from '../score';
import { moodOf, THEMES } from '.';

describe.each(Object.entries(THEMES))('the %s theme', (_, theme) => {
  test('fills every bar exactly', () => {
    const { strains, figures, bass, drums, stepsPerBar } = theme;
    const lines = [
      ...strains.map(({ tune }) => tune),
      ...figures.patterns,
      bass.calm,
      bass.fighting,
    ];
    const lengths = [
      ...lines.flatMap(read).map(({ steps }) => steps),
      ...[...drums.patterns, drums.fill].map(({ length }) => length),
    ];
    expect(new Set(lengths)).toEqual(new Set([stepsPerBar]));
  });

  test('begins each bar of its tunes on a note of the chord', () => {
    for (const { chords, tune } of theme.strains) {
      const fits = read(tune).map(({ notes }, bar) => isInChord(notes[0].degree, chords[bar]));
      expect(fits).toEqual(Array(8).fill(true));
    }
  });

  test('scores no pass like another in 40 minutes, and keeps to a playable range', () => {
    const count = Math.ceil((40 * 60) / (barSeconds(theme) * PASS_BARS));
    const passes = Array.from({ length: count }, (_, pass) =>
      Array.from({ length: PASS_BARS }, (_, bar) => arrange(theme, pass * PASS_BARS + bar, false))
        .flat()
        .map(({ patch }) => patch[0].hz),
    );
    expect(new Set(passes.map(String)).size).toBe(count);
    expect(passes.flat().filter((hz) => !(hz > 30 && hz < 2000))).toEqual([]);
  });
});

test('no two themes share a mode or a tempo', () => {
  const themes = Object.values(THEMES);
  expect(new Set(themes.map(({ mode }) => String(mode))).size).toBe(themes.length);
  expect(new Set(themes.map(({ tempo }) => tempo)).size).toBe(themes.length);
});

test.each([
  ['title', { screen: 'title' }],
  ['ossuary', { screen: 'map', run: { act: 1, cycle: 0 } }],
  ['vaults', { screen: 'shop', run: { act: 2, cycle: 0 } }],
  ['court', { screen: 'combat', run: { act: 3, cycle: 0 }, combat: { curse: null } }],
  ['curse', { screen: 'combat', run: { act: 3, cycle: 0 }, combat: { curse: {} } }],
  ['title', { screen: 'run_over', run: { act: 3, cycle: 0 } }],
])('the %s theme plays at %j', (theme, view) => {
  expect(moodOf(view)).toMatchObject({ theme, fighting: view.screen === 'combat' });
});

import { expect, test } from 'vitest';
import archetypes from '../../assets/data/archetypes.json';
import heroIcons from '../src/art/hero-icons.json';
import uiIcons from '../src/art/ui-icons.json';
import contentIcons from '../src/generated/content-icons.json';
import { pickIcons } from './game-icons.ts';

test('only the named icons are bundled, and unknown names are reported', () => {
  const { paths, unknown } = pickIcons(['crown', 'no-such-icon', 'crown']);
  expect(Object.keys(paths)).toEqual(['crown']);
  expect(paths.crown).toMatch(/^m/i);
  expect(unknown).toEqual(['no-such-icon']);
});

test('every icon that the page or the content names exists', () => {
  expect(pickIcons([...Object.values(uiIcons), ...contentIcons]).unknown).toEqual([]);
});

test('every hero that the title screen may show has an early icon', () => {
  expect(heroIcons).toEqual(archetypes.entries.map(({ icon }) => icon));
});

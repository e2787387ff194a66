import contentIcons from 'virtual:game-icons/late';
import { expect, test } from 'vitest';
import { completeIcons } from './icon-paths.svelte';
import { iconPath, icons } from './icons';

test('a late icon draws nothing until it has arrived', () => {
  const [name] = Object.keys(contentIcons);
  expect(iconPath(name)).toBe('');
  completeIcons(contentIcons);
  expect(iconPath(name)).toBe(contentIcons[name]);
});

test.each(['no-such-icon', 'constructor'])('the unknown name %s draws the fallback', (name) => {
  completeIcons(contentIcons);
  expect(iconPath(name)).toBe(iconPath(icons.unknown));
  expect(iconPath(name)).not.toBe('');
});

test('a bundled name draws its own icon', () => {
  expect(iconPath(icons.crown)).not.toBe(iconPath(icons.unknown));
});

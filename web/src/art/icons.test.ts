import { expect, test } from 'vitest';
import { iconPath, icons } from './icons';

test.each(['no-such-icon', 'constructor'])('the unknown name %s draws the fallback', (name) => {
  expect(iconPath(name)).toBe(iconPath(icons.unknown));
  expect(iconPath(name)).not.toBe('');
});

test('a bundled name draws its own icon', () => {
  expect(iconPath(icons.crown)).not.toBe(iconPath(icons.unknown));
});

import { expect, test } from 'vitest';
import { kindLine } from './card-tip';

test.each([
  [{ rarity: null }, 'hand level', 'Hand level'],
  [{ rarity: 'uncommon' }, 'consumable', 'Uncommon consumable'],
  [{ rarity: 'rare', level: 3, build_names: ['Fire'] }, 'relic', 'Rare relic, level 3 · Fire'],
  [{ rarity: 'common', level: 3, mastered: true }, 'relic', 'Common relic, Mastered'],
])('%o as a %s is "%s"', (item, noun, line) => {
  expect(kindLine(item, noun)).toBe(line);
});

import { expect, test } from 'vitest';
import { columnsOf, scaleFor } from './chart';

const floors = (count) =>
  Array.from({ length: count }, (_, index) => ({
    cycle: Math.floor(index / 45),
    floor: (index % 45) + 1,
    room: 'fight',
    hp: 50,
    max_hp: 80,
    gold: 0,
    damage: 100,
  }));

test.each([0, 1, 45, 90])('each of %i floors has a column of its own', (count) => {
  expect(columnsOf(floors(count))).toHaveLength(count);
});

test('ten thousand floors share columns that keep the closest call and the biggest blow', () => {
  const run = floors(10_000);
  run[4321].hp = 1;
  run[777].damage = 9000;
  const columns = columnsOf(run);

  expect(columns).toHaveLength(90);
  expect(columns.at(-1).last).toBe(run.at(-1));
  expect(columns.filter(({ lowestHp }) => lowestHp === 1)).toHaveLength(1);
  expect(columns.filter(({ mostDamage }) => mostDamage === 9000)).toHaveLength(1);
});

test('amounts of one order are drawn in proportion', () => {
  expect(scaleFor([0, 50, 200]).height(50)).toBe(0.25);
});

test('a small amount stays visible beside the largest there is', () => {
  const { height } = scaleFor([60, Number.MAX_SAFE_INTEGER]);
  expect(height(60)).toBeGreaterThan(0.1);
  expect(height(Number.MAX_SAFE_INTEGER)).toBe(1);
});

test('a run with no damage draws flat', () => {
  expect(scaleFor([0]).height(0)).toBe(0);
});

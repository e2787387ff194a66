import { expect, test } from 'vitest';
import { chanceLabel, oddsOfHolding } from './odds';

test('a hold is found in whatever order its dice were picked', () => {
  const holds = [{ hold: [0] }, { hold: [0, 3] }, { hold: [] }];
  expect(oddsOfHolding({ holds }, [3, 0])).toBe(holds[1]);
  expect(oddsOfHolding({ holds }, [])).toBe(holds[2]);
  expect(oddsOfHolding({ holds }, [3])).toBeUndefined();
});

test.each([
  [0.00004, '<0.1%'],
  [0.3056, '30.6%'],
  [0.9998, '>99.9%'],
  [1 - 1e-15, '100%'],
])('a chance of %d reads %s', (chance, label) => {
  expect(chanceLabel(chance)).toBe(label);
});

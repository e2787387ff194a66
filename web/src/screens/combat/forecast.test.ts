import { expect, test } from 'vitest';
import { plain } from '../../text/marks';
import { forecastOf } from './forecast';

const SAFE = { unblocked: 0, losses: [], fatal: false, has_chance: false };

test('it names each loss, a death, and chance that is left out', () => {
  const losses = [
    { harm: 'effect', hp: 7 },
    { harm: 'burn', hp: 2 },
  ];
  const offer = { unblocked: 9, losses, fatal: true, has_chance: true };
  expect(plain(forecastOf(offer, 0))).toMatch(
    /^With the chosen hand you lose 9 HP: 7 to retaliation.*, 2 to Burn\. That would kill you\. .*chance/,
  );
});

test('an attack that is all blocked is told of, and a quiet turn is not', () => {
  expect(plain(forecastOf(SAFE, 16))).toBe(
    'The attacks shown come to 16. With the chosen hand you lose 0 HP.',
  );
  expect(forecastOf(SAFE, 0)).toBeNull();
});

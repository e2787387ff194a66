import { expect, test } from 'vitest';
import { Plan } from './plan.svelte';

const offer = (hand, dice) => ({ hand, strike: { score: { dice } }, parry: { score: { dice } } });

function planFor(changes = {}) {
  const offers = [offer('three_of_a_kind', [0, 1, 2]), offer('pair', [0, 1])];
  const combat = {
    turn: 1,
    rerolls_left: 2,
    hold_limit: 2,
    held: [],
    locked: [],
    free_holds: [],
    dice: [{ face: 4 }, { face: 4 }, { face: 4 }, { face: 6 }, null],
    enemies: [{ offers }, { offers: [] }, { offers }],
    ...changes,
  };
  return { combat, plan: new Plan(() => combat) };
}

test('holds stop at the limit, except for dice that are held free', () => {
  const { plan } = planFor({ free_holds: [3] });
  const refusals = [0, 1, 2, 3].map((die) => plan.toggleHold(die));
  expect(refusals).toEqual([null, null, 'You can hold at most 2.', null]);
  expect(plan.held).toEqual([0, 1, 3]);
});

test('holding a hand passes over locked dice, and a stolen die cannot be held', () => {
  const { plan } = planFor({ locked: [0] });
  plan.holdHand();
  expect(plan.held).toEqual([1, 2]);
  expect(plan.toggleHold(4)).toMatch(/stolen/);
});

test('a chosen hand lapses with its throw, and Parry with its turn', () => {
  const { combat, plan } = planFor();
  plan.choose('pair');
  plan.toggleParry();
  plan.noteReroll([]);
  expect([plan.offer.hand, plan.parry]).toEqual(['three_of_a_kind', true]);
  combat.turn = 2;
  expect(plan.parry).toBe(false);
});

test.each([
  ['Quicksilver', 4],
  ['Pavise', 1],
])('the holds and the hand outlast %s, which changes the rerolls left', (_, rerolls) => {
  const { combat, plan } = planFor();
  plan.toggleHold(0);
  plan.choose('pair');
  combat.rerolls_left = rerolls;
  expect([plan.held, plan.offer.hand]).toEqual([[0], 'pair']);
});

test('a die that Chaos has rolled is no longer held', () => {
  const { plan } = planFor();
  plan.toggleHold(0);
  plan.noteReroll([]);
  expect(plan.held).toEqual([]);
});

test('the target skips the dead, and moves on when it dies', () => {
  const { combat, plan } = planFor();
  plan.stepTarget(1);
  expect(plan.target).toBe(2);
  combat.enemies[2] = { offers: [] };
  expect(plan.target).toBe(0);
});

import { expect, test } from 'vitest';
import { PadReader } from './pad-reader';

function pad(down = [], axes = [0, 0, 0, 0]) {
  return { axes, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) })) };
}

test('a button that stays down is pressed once', () => {
  const reader = new PadReader();
  expect(reader.read([pad([3])], 0)).toEqual([{ type: 'press', button: 3 }]);
  expect(reader.read([pad([3])], 5000)).toEqual([]);
  reader.read([pad()], 5016);
  expect(reader.read([pad(), pad([3])], 5032)).toEqual([{ type: 'press', button: 3 }]);
});

test('a direction repeats, after a longer first wait', () => {
  const reader = new PadReader();
  const moves = [0, 200, 400, 450, 530].map((now) => reader.read([pad([15])], now).length);
  expect(moves).toEqual([1, 0, 1, 0, 1]);
});

test('a stick moves along its stronger axis, and its drift does nothing', () => {
  const reader = new PadReader();
  expect(reader.read([pad([], [0.2, -0.2, 0, 0.2])], 0)).toEqual([]);
  expect(reader.read([pad([], [0.4, -0.8, 0, 0])], 16)).toEqual([
    { type: 'move', direction: 'up' },
  ]);
});

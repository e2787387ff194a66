import { expect, test } from 'vitest';
import { meaningsOf } from './layouts';

test.each([
  ['Russian', 'к', 'KeyR', false, ['к', 'r']],
  ['Russian', 'б', 'Comma', false, ['б', ',']],
  ['Russian', '?', 'Digit7', true, ['?']],
  ['Arabic', '؟', 'Slash', true, ['؟', '?']],
  ['AZERTY', '&', 'Digit1', false, ['&', '1']],
  ['AZERTY', '1', 'Digit1', true, ['1']],
  ['AZERTY', 'a', 'KeyQ', false, ['a']],
  ['AZERTY', ',', 'KeyM', false, [',']],
  ['AZERTY', 'Dead', 'BracketLeft', false, ['dead', '[']],
  ['Dvorak', 'o', 'KeyS', false, ['o']],
  ['US', '!', 'Digit1', true, ['!']],
  ['US', 'R', 'KeyR', true, ['r']],
  ['US', 'Enter', 'NumpadEnter', false, ['enter']],
])('on %s, %s at %s', (_, key, code, shiftKey, meanings) => {
  expect(meaningsOf({ key, code, shiftKey })).toEqual(meanings);
});

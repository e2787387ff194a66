import { expect, test } from 'vitest';
import { negotiate } from './negotiate';

const OFFERS = ['en', 'es', 'zh-CN', 'pt', 'pt-BR'].map((tag) => ({ tag }));

test.each([
  [['es-MX', 'en'], 'es'],
  [['de', 'zh', 'en'], 'zh-CN'],
  [['zh-Hans-SG'], 'zh-CN'],
  [['zh-TW', 'en-GB'], 'en'],
  [['pt-br'], 'pt-BR'],
  [['', 'not a tag', 'es'], 'es'],
  [['de'], undefined],
])('a wish for %j gets %s', (wishes, tag) => {
  expect(negotiate(wishes, OFFERS)?.tag).toBe(tag);
});

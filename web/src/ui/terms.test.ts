import { expect, test } from 'vitest';
import { tagsToMarks } from '../text/marks';
import { glossary } from './terms.svelte';

glossary.terms = ['Lock', 'Hex', 'Temper', 'Block'].map((name) => ({
  id: name.toLowerCase(),
  name,
  text: `What ${name} means.`,
}));

test('footnotes leave out repeats, everyday words, what is explained and what is not marked', () => {
  const text = '<hex>Hex</hex>, <hex>hexes</hex>, <block>block</block>, <lock>Lock</lock>, Temper.';
  const notes = glossary.footnotes(tagsToMarks(text), 'Lock: What Lock means.');
  expect(notes.map(({ name }) => name)).toEqual(['Hex']);
});

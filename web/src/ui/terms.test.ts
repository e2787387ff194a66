import { expect, test } from 'vitest';
import { glossary } from './terms.svelte';

const terms = ['Lock', 'Chain Lock', 'Hex', 'Temper', 'Block'].map((name) => ({
  id: name.toLowerCase(),
  name,
  text: `What ${name} means.`,
}));
glossary.learn({ glossary: terms, relics: [{ name: 'Hexed Crown' }] });

test('terms are found whole, longest first and in their plain forms, and no text is lost', () => {
  const text = 'Hexes a tempered die, then Chain Lock. Hexed Crown unlocks a blockade.';
  const phrases = glossary.phrases(text);
  expect(phrases.flatMap(({ term }) => term?.name ?? [])).toEqual(['Hex', 'Temper', 'Chain Lock']);
  expect(phrases.map((phrase) => phrase.text).join('')).toBe(text);
});

test('footnotes leave out repeats, everyday words, and what is already explained', () => {
  const notes = glossary.footnotes('Hex, hex, block and Lock.', 'Lock: What Lock means.');
  expect(notes.map(({ name }) => name)).toEqual(['Hex']);
});

import { expect, test } from 'vitest';
import { searched } from './chapters';

const articles = [
  { id: 'stamp', name: 'Forger’s Stamp', text: 'Marks a die.' },
  { id: 'epee', name: 'Épée', text: "The duellist's blade." },
];

test.each([
  ["forger's", 'stamp'],
  ['FORGERS stamp', 'stamp'],
  ['epee', 'epee'],
  ['duellist’s épée', 'epee'],
])('a search for %s finds only %s', (search, id) => {
  const [chapter] = searched([{ id: 'relics', name: 'Relics', articles }], search);

  expect(chapter.articles.map((article) => article.id)).toEqual([id]);
});

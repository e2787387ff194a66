import { expect, test } from 'vitest';
import { tagsToMarks } from '../../../text/marks';
import { searched } from './chapters';

const articles = [
  { id: 'stamp', name: 'Forger’s Stamp', text: 'Marks a die.' },
  { id: 'epee', name: 'Épée', text: "The duellist's blade." },
  { id: 'torch', name: 'Torch', text: tagsToMarks('Adds <number>3</number> <burn>Burn</burn>.') },
  {
    id: 'shield',
    name: '镜盾',
    text: tagsToMarks('获得<number>5</number>点<block>格挡</block>。'),
  },
  {
    id: 'club',
    name: 'Garrote',
    text: 'Más daño.',
    notes: [['Templada', tagsToMarks('<number>7</number>%')]],
  },
];

test.each([
  ["forger's", 'stamp'],
  ['FORGERS stamp', 'stamp'],
  ['epee', 'epee'],
  ['duellist’s épée', 'epee'],
  ['3 burn.', 'torch'],
  ['mas dano', 'club'],
  ['7%', 'club'],
  ['盾', 'shield'],
  ['获得5点格挡', 'shield'],
  ['５点', 'shield'],
  ['格挡，镜盾', 'shield'],
  ['格挡\u3000镜盾', 'shield'],
])('a search for %s finds only %s', (search, id) => {
  const [chapter] = searched([{ id: 'relics', name: 'Relics', articles }], search);

  expect(chapter.articles.map((article) => article.id)).toEqual([id]);
});

test.each(['number', 'block'])('the mark %s is not found as a word', (search) => {
  expect(searched([{ id: 'relics', name: 'Relics', articles }], search)).toEqual([]);
});

import { expect, test } from 'vitest';
import { fragments, plain } from '../text/marks';
import { arithmetic } from './arithmetic';
import { Narrator } from './narrator.svelte';
import { passages } from './passages';
import { sentences } from './sentences';

const enemy = (name) => ({ name, hp: 20, block: 0, offers: [], intent: null, countdown: null });
const fight = (...names) => ({
  screen: 'combat',
  combat: { turn: 1, dice: [], enemies: names.map(enemy), interference: [], rerolls_left: 2 },
});
const step = (op, id, amount) => ({ op, source: { kind: 'term', id }, amount, chips: 5, mult: 1 });
const hurt = (who, lost, blocked, harm = 'attack') => ({
  type: 'damaged',
  who,
  harm,
  lost,
  blocked,
  hp: 9,
});
const named = (...names) =>
  names.map((name) => ({ id: name.toLowerCase().replace(' ', '_'), name }));
const codex = {
  glossary: named('Pips', 'Rust', 'Crest', 'Echo', 'Cycle', 'Exposed', 'Parry', 'Spare dice'),
  enemies: named('Imp'),
};
const told = (events, view) => sentences(events, view, codex).map(({ text }) => plain(text));

test('a hand is written out with every source, in the order in which it counts', () => {
  const steps = [
    step('base', 'hand', 5),
    step('pips', 'pips', 6),
    step('pips', 'pips', 6),
    step('chips', 'rust', -2),
    step('mult', 'crest', 1),
    step('times', 'echo', 0.5),
    step('plus', 'cycle', 5),
    step('times', 'exposed', 1.5),
    step('cap', 'echo', 28),
    step('parry', 'parry', 0.25),
    step('block', 'parry', 28),
    step('block', 'spare_dice', 3),
  ];
  expect(plain(arithmetic({ worth: 28 }, steps, codex))).toBe(
    '((5 chips + 12 Pips − 2 Rust) × (1 mult + 1 Crest) × 0.5 Echo + 5 Cycle) × 1.5 Exposed, ' +
      'at most 28 (Echo) = 28. A Parry deals ×0.25 of that. Block: 28 Parry + 3 Spare dice.',
  );
});

test('harm says what was blocked, paid and burnt', () => {
  const events = [
    hurt('hero', 0, 7),
    hurt('hero', 5, 2),
    hurt('hero', 5, 0, 'price'),
    hurt({ enemy: 0 }, 3, 0, 'burn'),
  ];
  expect(told(events, fight('Rat'))).toEqual([
    'You block all 7.',
    'You lose 5 HP after blocking 2, leaving 9.',
    'You pay 5 HP, leaving 9.',
    'Rat loses 3 HP to Burn, leaving 9.',
  ]);
});

test('a sentence marks its figures and terms for the log', () => {
  const event = { type: 'status_changed', who: 'hero', status: 'exposed', gained: true, stacks: 2 };
  const [{ text }] = sentences([event], fight('Rat'), codex);
  expect(fragments(text).filter(({ kinds }) => kinds.length > 0)).toEqual([
    { text: '2', kinds: ['number'] },
    { text: 'Exposed', kinds: ['exposed'] },
  ]);
});

test('namesakes are numbered, and a summon is named before any view holds it', () => {
  const events = [
    { type: 'died', who: { enemy: 2 } },
    { type: 'summoned', enemy: 3, id: 'imp' },
  ];
  expect(told(events, fight('Rat', 'Witch', 'Rat'))).toEqual(['Rat 2 falls.', 'Imp is summoned.']);
});

test('the log keeps a deed together with what came of it', () => {
  const events = [
    { type: 'enemy_acted', enemy: 0, name: 'Bite', attack: true },
    hurt('hero', 0, 7),
    { type: 'turn_started', turn: 2 },
    { type: 'cleansed' },
  ];
  const written = passages(sentences(events, fight('Rat'), null));
  expect(written.map(({ lead, sequel }) => plain(lead.text + sequel))).toEqual([
    'Rat attacks with Bite. You block all 7.',
    'Turn 2.',
    'You are cleansed.',
  ]);
});

test('the log outlasts its fight, takes nothing from the rooms, and restarts with the next', () => {
  const narrator = new Narrator();
  const [map, rat] = [{ screen: 'map' }, fight('Rat')];
  const begin = [{ type: 'fight_started' }, { type: 'turn_started', turn: 1 }];
  const log = () => narrator.log.map(({ text }) => plain(text));

  narrator.tell({ before: map, after: rat, events: begin }, null);
  narrator.tell({ before: rat, after: map, events: [{ type: 'fight_won', turns: 1 }] }, null);
  narrator.tell({ before: map, after: map, events: [hurt('hero', 5, 0, 'price')] }, null);
  expect(log()).toEqual(['Turn 1.', 'You win the fight in 1 turn.']);
  expect(narrator.spoken.at(-1).text).toBe('You pay 5 HP, leaving 9.');
  narrator.tell({ before: map, after: rat, events: begin }, null);
  expect(log()).toEqual(['Turn 1.']);
});

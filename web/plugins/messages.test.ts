import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { charactersInUse, LISTED } from '../text/chinese-characters.js';
import { messagesIn, translations } from './messages.ts';

const WEB = join(import.meta.dirname, '..');
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** What a message reads and what it chooses between, other than plural forms. */
class Needs extends Visitor {
  variables = new Set();
  keys = new Set();

  constructor(private readonly messages) {
    super();
  }

  visitMessageReference({ id }) {
    this.visit(this.messages.find((message) => message.id.name === id.name));
  }

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitVariant(variant) {
    const { name } = variant.key;
    if (name && !PLURALS.includes(name)) this.keys.add(name);
    this.genericVisit(variant);
  }
}

function read(folder) {
  const { body } = parse(messagesIn(join(WEB, folder)), {});
  expect(body.filter(({ type }) => type === 'Junk')).toEqual([]);

  const messages = body.map((message) => {
    const needs = new Needs(body);
    needs.visit(message);
    return [message.id.name, needs];
  });
  expect(new Map(messages).size, 'no id is there twice').toBe(messages.length);
  return new Map(messages);
}

function idsInCode() {
  const files = readdirSync(join(WEB, 'src'), { recursive: true });
  const code = files
    .filter((file) => /\.(svelte|ts)$/.test(file) && !file.endsWith('.test.ts'))
    .map((file) => readFileSync(join(WEB, 'src', file), 'utf8'))
    .join('\n');
  const calls = code.matchAll(/\b(?:t|marked|getMessage)\(\s*'([\w-]+)'/g);
  return [...new Set(Array.from(calls, ([, id]) => id))].sort();
}

const english = read('text/en');

test('English has every message that the page names, and no other', () => {
  expect([...english.keys()].sort()).toEqual(idsInCode());
});

test('the page and the engine share no id but the name of the language', () => {
  const engine = read('../assets/text/es');
  expect([...english.keys()].filter((id) => engine.has(id))).toEqual(['language-name']);
});

describe.each(translations())('%s', (tag) => {
  const own = read(`text/${tag}`);

  test('has every message, and no other', () => {
    expect([...own.keys()].sort()).toEqual([...english.keys()].sort());
  });

  test('reads no variable that English does not, and has every case that English has', () => {
    for (const [id, { variables, keys }] of english) {
      expect([...variables], id).toEqual(expect.arrayContaining([...own.get(id).variables]));
      expect([...own.get(id).keys], id).toEqual(expect.arrayContaining([...keys]));
    }
  });
});

test('the Chinese fonts have every character in use: `npm run fonts` cuts them again', () => {
  const cut = readFileSync(LISTED, 'utf8');
  expect(charactersInUse().filter((character) => !cut.includes(character))).toEqual([]);
});

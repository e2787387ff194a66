import { readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { afterEach, expect, test } from 'vitest';
import { language } from '../text/language.svelte';
import { mark } from '../text/marks';
import { ownCard } from './cards';
import { epitaphOf, refusalText } from './wording';

const english = language.bundles;

afterEach(() => {
  language.bundles = english;
});

function speakSpanish() {
  const bundle = new FluentBundle('es', { useIsolating: false });
  bundle.addResource(new FluentResource(readFileSync('text/es/board.ftl', 'utf8')));
  language.bundles = [bundle, ...english];
}

test('a refusal is the board’s own in English, and is otherwise worded from its code', () => {
  const refusal = { code: 'day_closed', message: 'Closed.' };
  expect(refusalText(refusal)).toBe('Closed.');
  speakSpanish();
  expect(refusalText(refusal)).toBe('Esa partida diaria ya se ha cerrado.');
});

test.each(['of_a_newer_board', null])('a refusal with the code %s is quoted', (code) => {
  speakSpanish();
  expect(refusalText({ code, message: 'No.' })).toBe('La clasificación dice, en inglés: No.');
});

test.each([
  [{ won: false, cycle: 0, cycles_cleared: 0 }, 'La partida terminó en el piso 3.'],
  [{ won: true, cycle: 0, cycles_cleared: 0 }, 'Rompió La Maldición y ocupó el trono.'],
  [{ won: true, cycle: 2, cycles_cleared: 1 }, 'La partida terminó en el piso 3 del Ciclo 2.'],
  [{ won: true, cycle: 2, cycles_cleared: 2 }, 'Terminó la partida tras el Ciclo 2.'],
])('the epitaph of %o is rebuilt in another language', (figures, epitaph) => {
  const entry = { ...figures, floor: 3 };
  expect(epitaphOf(entry, 'Fell.', 'en')).toBe('Fell.');
  speakSpanish();
  expect(epitaphOf(entry, 'Fell.', 'en')).toBe(epitaph);
});

test('a card takes the codex’s words, but English keeps the text of a tempered relic', () => {
  const own = { id: 'axe', name: 'Axe', icon: '', text: mark('5', 'number'), rarity: 'rare' };
  const sent = { id: 'axe', name: 'Old Axe', icon: '', text: '5' };
  const tempered = { ...sent, text: '7' };
  expect(ownCard(sent, [])).toEqual({ ...sent, rarity: null });
  expect(ownCard(sent, [own])).toEqual(own);
  expect(ownCard(tempered, [own]).text).toBe('7');
  speakSpanish();
  expect(ownCard(tempered, [own])).toEqual(own);
});

import type { Page } from '@playwright/test';
import { expect, test } from '../fixtures';
import { clippedText, PSEUDO, pseudoLanguage, switchTo, wordsShown } from '../fixtures/languages';
import { painted, tour, TOUR_RULES } from '../fixtures/tour';

test.use({ rules: TOUR_RULES, sound: true });

const SIZES = [
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
];
/** Names, what the tour types or draws, a pad's buttons, and what `Intl` writes: a date, "and". */
const NOT_MESSAGES = [
  /Bonecrown|Ysolde|bones|Torment|A Plain Pack|It changes nothing/g,
  /https?:\S+|[0-9a-f]{16}|\b[LR][BT]\b/g,
  /\b\w{3} \d+, \d{4}| and /g,
];
/**
 * These show an answer that was given before the stop changed the language. A player cannot reach
 * the settings from them.
 */
const ANSWERED_IN_ENGLISH = [
  'profile-import',
  'packs',
  'help-keys',
  'material',
  'duel',
  'leaderboard-entry',
  'lost-relics',
  'not-answering',
];
const MARKS = /[\ufff9-\ufffb]/;

async function leftOut(page: Page) {
  const words = await wordsShown(page);
  const withoutOthers = (text: string) =>
    NOT_MESSAGES.reduce((rest, other) => rest.replace(other, ''), text);
  return words.filter((text) => /[a-z]{2}/i.test(withoutOthers(text)));
}

test('every screen and dialog opens, speaks of no program, and fits in a longer language', async ({
  game,
  page,
}) => {
  test.slow();
  const base64 = pseudoLanguage(game.server.rulesDir).toString('base64');
  await game.send({ type: 'import_pack', base64 });
  const faults: string[] = [];

  await tour(game, page, async (name) => {
    const english = await wordsShown(page);
    const found = [
      ...english.filter((text) => /\bprogram\b|data folder/i.test(text)).map((it) => `says ${it}`),
      ...english.filter((text) => MARKS.test(text)).map((it) => `shows the marks of ${it}`),
    ];

    await switchTo(page, PSEUDO);
    if (!ANSWERED_IN_ENGLISH.includes(name)) {
      // A list is fetched again after the screen around it.
      await expect
        .configure({ soft: true })
        .poll(() => leftOut(page), `left out at ${name}`)
        .toEqual([]);
    }
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await painted(page);
      found.push(...(await clippedText(page)).map((it) => `clips at ${size.width} px ${it}`));
    }
    await switchTo(page, 'en');
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  });
  expect(faults).toEqual([]);
});

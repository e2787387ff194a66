import type { Page } from '@playwright/test';
import { expect, test } from '../fixtures';
import { clippedText, PSEUDO, pseudoLanguage, switchTo, wordsShown } from '../fixtures/languages';
import { painted, tour, TOUR_RULES } from '../fixtures/tour';

test.use({ rules: TOUR_RULES, sound: true });

const SIZES = [
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
];
/** The game's name, what the tour types, and what `Intl` writes: a month, "and". */
const NOT_MESSAGES =
  /Bonecrown|Ysolde|bones|A Plain Pack|It changes nothing|https?:\S+|\b\w{3} \d+, \d{4}| and /g;
const MARKS = /[\ufff9-\ufffb]/;

async function leftOut(page: Page) {
  const words = await wordsShown(page);
  return words.filter((text) => /[a-z]{2}/i.test(text.replace(NOT_MESSAGES, '')));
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
    // A list is fetched again after the screen around it.
    await expect
      .poll(() => leftOut(page), { timeout: 1500 })
      .toEqual([])
      .catch(async () => found.push(...(await leftOut(page)).map((it) => `leaves out ${it}`)));
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await painted(page);
      found.push(...(await clippedText(page)).map((it) => `clips at ${size.width} px ${it}`));
    }
    await switchTo(page, 'en');
    faults.push(...found.map((fault) => `${name}: ${fault}`));
    if (found.length) console.log(found.map((fault) => `@@ ${name}: ${fault}`).join('\n'));
  });
  expect(faults.length).toEqual(0);
});

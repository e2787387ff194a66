import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Page } from '@playwright/test';
import { messagesIn } from '../plugins/messages';
import { expect, test } from './fixtures';
import { controls } from './fixtures/controls';
import type { Game } from './fixtures/game';
import { wordsShown } from './fixtures/languages';

/** The page's messages in a language, to find its controls by. */
function messagesOf(tag: string) {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(messagesIn(join(import.meta.dirname, '../text', tag))));
  return (id: string) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id);
}

/** The game's name, the seed, and the icons' credit. */
const IN_ANY_LANGUAGE = /Bonecrown|bones|Esc|game-icons\.net|CC BY/g;
const ENGLISH = {
  es: /(^|\s)(the|and|you|your|of|with|to|for|is|gold|damage|block|hand|turn|floor|relic)(\s|\.|$)/i,
  'zh-CN': /[a-z]{2}/i,
};

/** The expert's move is sent for it, except in a fight, whose log only the page can write. */
async function playOneMove(page: Page, game: Game, screen: string | null) {
  // Or the same key would have to wait out the guard against haste.
  await page.keyboard.press('Shift');
  if (screen === 'combat') return page.keyboard.press('s');
  if (screen === 'map') return page.locator('[data-part="door"]').first().click();

  const { hint } = await game.request({ type: 'hint' });
  const after = await game.send(hint ?? { type: 'look' });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.locator('main')).toHaveAttribute('data-screen', after.screen);
}

for (const [tag, english] of Object.entries(ENGLISH)) {
  test.describe(`in a browser set to ${tag}`, () => {
    test.use({ locale: tag === 'es' ? 'es-MX' : 'zh' });

    test('a run is played from the title to its score with no English', async ({ page, game }) => {
      const say = messagesOf(tag);
      const { button, dialog } = controls(page);
      const shown = new Set<string>();
      const read = async () => {
        await game.settled();
        for (const words of await wordsShown(page)) shown.add(words);
        return page.locator('main').getAttribute('data-screen');
      };

      await game.open();
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
      await read();
      await button(say('title-new-run')).click();
      await page.getByLabel(say('title-seed')).fill('bones');
      await button(say('title-descend')).click();
      await game.expectScreen('map');

      let logs = 0;
      for (let screen = await read(); screen !== 'run_over';) {
        const before = screen;
        await playOneMove(page, game, screen);
        screen = await read();
        if (before !== 'combat' || screen !== 'reward') continue;

        await page.keyboard.press('j');
        await expect(dialog.locator('.deed').first()).toBeVisible();
        await read();
        await page.keyboard.press('Escape');
        logs++;
      }

      expect(logs).toBeGreaterThan(2);
      const inEnglish = (words: string) => english.test(words.replace(IN_ANY_LANGUAGE, ''));
      expect([...shown].filter(inEnglish)).toEqual([]);
    });
  });
}

test('Settings changes the language without a reload, and it is kept', async ({ page, game }) => {
  const { dialog } = controls(page);
  await game.enterFirstRoom();
  const enemiesIn = async (lang: string) => {
    const { view } = await game.request({ type: 'look', lang });
    return view?.screen === 'combat' ? view.combat.enemies.map(({ name }) => name) : [];
  };
  const [[english], [spanish]] = [await enemiesIn('en'), await enemiesIn('es')];
  expect(spanish).not.toBe(english);
  await game.open();
  await page.evaluate(() => (document.body.dataset.sameLoad = ''));
  await page.keyboard.press(',');
  await dialog.getByLabel('Language').selectOption('Español');

  await expect(dialog).toContainText('Traducido por un modelo de lenguaje.');
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-part="enemies"]')).toContainText(spanish);
  await expect(page.locator('body')).toHaveAttribute('data-same-load');

  await page.reload();
  await expect(page.locator('[data-part="enemies"]')).toContainText(spanish);
});

test.describe('in a browser set to a language that the game lacks', () => {
  test.use({ locale: 'de' });

  test('the page is in English', async ({ page, game }) => {
    await game.open();
    await expect(controls(page).button('New run')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('a language that cannot be fetched is named, and the page stays as it was', async ({
  page,
  game,
}) => {
  await game.open();
  await page.route('**/text/es/**', (route) => route.abort());
  await page.keyboard.press(',');
  await page.getByLabel('Language').selectOption('Español');

  await expect(page.getByText('Español could not be fetched.').first()).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

import type { Page } from '@playwright/test';
import { test as base, withGame } from '../fixtures';
import type { Game } from '../fixtures/game';

/** `game` is the static site; `native` is the program, under the same rules. */
export const test = base.extend<{ native: { game: Game; page: Page } }>({
  native: async ({ browser, rules }, use) => {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    await withGame(page, { rules, build: 'program' }, (game) => use({ game, page }));
    await page.close();
  },
});

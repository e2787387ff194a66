import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { axeViolations } from './fixtures/axe';
import { measureContrast } from './fixtures/contrast';
import { keepToasts, toasts } from './fixtures/toasts';
import { tour, TOUR_RULES } from './fixtures/tour';

test.use({ rules: TOUR_RULES });

/** The keys that would press two controls at once. */
function sharedKeys(page: Page) {
  return page.evaluate(() => {
    const root = Array.from(document.querySelectorAll('dialog:modal')).at(-1) ?? document;
    const controls = root.querySelectorAll('[aria-keyshortcuts]:not([inert] *, [data-watched] *)');
    const keys = Array.from(controls, ({ ariaKeyShortcuts }) => ariaKeyShortcuts);
    return keys.filter((key, index) => keys.indexOf(key) !== index);
  });
}

test('every screen and dialog passes axe, can be read, and gives each key one job', async ({
  game,
  page,
}) => {
  test.slow();
  const faults: string[] = [];
  await tour(game, page, async (name) => {
    const { judged, faint } = await measureContrast(page);
    const found = [
      ...(await axeViolations(page)),
      ...faint.map((text) => `contrast ${text}`),
      ...(judged === 0 ? ['no text was found to judge'] : []),
      ...(await sharedKeys(page)).map((key) => `two controls share the key ${key}`),
    ];
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  });
  expect(faults).toEqual([]);
});

test('a toast of either tone passes axe and can be read', async ({ game, page }) => {
  await keepToasts(page);
  await game.enterFirstRoom();
  await game.open();
  await game.send({ type: 'reroll', hold: [] });
  await page.keyboard.press('s');
  await expect(toasts(page)).toHaveCount(1);
  await game.settled();
  await page.keyboard.press('n');
  await expect(toasts(page)).toHaveText([/moved on in another tab/, /For the most damage/]);

  const { faint } = await measureContrast(page);
  expect([...faint, ...(await axeViolations(page))]).toEqual([]);
});

test('the contrast check finds text that is lost in a gradient', async ({ page }) => {
  const over = (gradient: string) =>
    `style="color: #eee; width: 9em; background: linear-gradient(90deg, ${gradient})"`;
  await page.setContent(
    `<p ${over('#000, #333')}>Clear all the way</p><p ${over('#000, #ddd')}>Lost towards the end</p>`,
  );
  const { judged, faint } = await measureContrast(page);
  expect(judged).toBe(2);
  expect(faint).toEqual([expect.stringContaining('Lost towards the end')]);
});

import type { Page } from '@playwright/test';
import { expect, openingWith, frozen, test } from './fixtures';
import { controls } from './fixtures/controls';

const ROOMS = ['shop', 'rest', 'reward', 'event', 'map'];

/** The controls that cannot be scrolled to and pressed, or are smaller than `least` pixels. */
function unusable(page: Page, least: number) {
  const choices = page
    .locator('main section')
    .getByRole('button', { name: /^(?!.*, (ahead|missed|visited|here)$)/ });
  return choices.evaluateAll(
    (buttons, least) =>
      buttons
        .filter((button) => {
          button.scrollIntoView({ block: 'center' });
          const { left, top, right, bottom } = button.getBoundingClientRect();
          const [x, y] = [(left + right) / 2, (top + bottom) / 2];
          const reach = Math.max(0, least / 2 - 1);
          const corners = [
            [x - reach, y],
            [x + reach, y],
            [x, y - reach],
            [x, y + reach],
          ];
          const fits = left >= 0 && right <= innerWidth;
          return (
            !fits || corners.some(([x, y]) => !button.contains(document.elementFromPoint(x, y)))
          );
        })
        .map((button) => button.ariaLabel ?? button.textContent),
    least,
  );
}

test.describe('with the largest text', () => {
  test.use({ rules: openingWith(['shop', 'rest', 'treasure', 'event']) });

  test('every choice of every room is in reach, and a finger wide on a phone', async ({
    page,
    game,
  }) => {
    await page.addInitScript(() => localStorage.setItem('bonecrown.text-size', '1.3'));
    await game.newRun();
    for (const room of ROOMS) {
      await game.playUntil(({ screen }) => screen === room);
      await game.open();
      for (const [width, height, least] of [
        [390, 844, 44],
        [1280, 720, 24],
        [2560, 1440, 24],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => unusable(page, least), `${room} at ${width}`).toEqual([]);
      }
    }
  });
});

test.describe('with an empty purse', () => {
  test.use({ rules: openingWith(['shop'], { starting_gold: 0 }) });

  test('the pedlar says why a ware cannot be had', async ({ page, game }) => {
    const view = await game.enterFirstRoom();
    const refusal = view.screen === 'shop' ? view.shop.wares[0].refusal : null;
    await game.open();
    await page.keyboard.press('1');
    await expect(page.getByText(`“${refusal}”`)).toBeVisible();
    expect(await game.look()).toEqual(view);
  });
});

test.describe('with an event that the page does not know', () => {
  const entries = [{ ...frozen('events').entries[0], id: 'constructor', name: 'A New Shrine' }];
  test.use({ rules: { ...openingWith(['event']), events: { entries } } });

  test('it still has a painted scene', async ({ page, game }) => {
    await game.enterFirstRoom();
    await game.open();
    await expect(page.getByRole('heading', { name: 'A New Shrine' })).toBeVisible();
    await expect.poll(() => brightness(page)).toBeGreaterThan(10);
  });
});

/** The mean level of the first canvas on the page, from 0 to 255. */
function brightness(page: Page) {
  return page
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(160, 90).getContext('2d');
      copy?.drawImage(canvas, 0, 0, 160, 90);
      const levels =
        copy?.getImageData(0, 0, 160, 90).data.filter((_, index) => index % 4 < 3) ??
        new Uint8ClampedArray();
      return levels.reduce((sum, level) => sum + level, 0) / levels.length;
    });
}

test('a room on the map says where it leads', async ({ page, game }) => {
  await game.newRun();
  await game.open();
  await controls(page).doors.first().hover();
  await expect(page.getByRole('tooltip')).toContainText(/Leads to: \w+/);
});

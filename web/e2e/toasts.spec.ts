import type { Locator } from '@playwright/test';
import { PNG } from 'pngjs';
import { expect, test, withStats } from './fixtures';

test.use({ rules: withStats({ rerolls: 0 }) });

async function brightest(element: Locator) {
  const clip = await element.boundingBox();
  const { data } = PNG.sync.read(await element.page().screenshot({ clip: clip ?? undefined }));
  return data.reduce((most, value, index) => (index % 4 === 3 ? most : Math.max(most, value)), 0);
}

test('a toast stays in front of a dialog that opens after it', async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.enterFirstRoom();
  await game.open();
  // A toast would leave by itself.
  await page.clock.pauseAt(3_600_000);

  await page.keyboard.press('r');
  const toast = page.getByText('No rerolls are left.').and(page.locator('[role="status"] *'));
  const undimmed = await brightest(toast);
  await page.keyboard.press('o');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect.poll(() => brightest(toast)).toBeGreaterThanOrEqual(undimmed);
});

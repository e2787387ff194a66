import { join } from 'node:path';
import { test } from '../fixtures';
import { switchTo } from '../fixtures/languages';
import { painted, tour, TOUR_RULES } from '../fixtures/tour';

const { folder, only, text, lang, size } = JSON.parse(process.env.GALLERY ?? '{}');

test.use({ rules: TOUR_RULES, sound: true });

test('the gallery', async ({ game, page }) => {
  await page.addInitScript((size) => localStorage.setItem('bonecrown.text-size', size), text);
  await tour(game, page, async (name) => {
    if (!new RegExp(only).test(name)) return;
    for (const tag of lang.split(',')) {
      await switchTo(page, tag);
      for (const dimensions of size.split(',')) {
        const [width, height] = dimensions.split('x').map(Number);
        await page.setViewportSize({ width, height });
        await painted(page);
        const path = join(folder, tag, dimensions, `${name}.png`);
        await page.screenshot({ path });
      }
    }
    await switchTo(page, 'en');
  });
});

import { join } from 'node:path';
import { test } from '../fixtures';
import { switchTo } from '../fixtures/languages';
import { painted, tour, TOUR_RULES } from '../fixtures/tour';

const { folder, only, text, lang } = JSON.parse(process.env.GALLERY ?? '{}');
const SIZES = [
  { width: 1920, height: 1080 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

test.use({ rules: TOUR_RULES, sound: true });

test('the gallery', async ({ game, page }) => {
  await page.addInitScript((size) => localStorage.setItem('bonecrown.text-size', size), text);
  await tour(game, page, async (name) => {
    if (!new RegExp(only).test(name)) return;
    for (const tag of lang.split(',')) {
      await switchTo(page, tag);
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await painted(page);
        const path = join(folder, tag, `${size.width}x${size.height}`, `${name}.png`);
        await page.screenshot({ path });
      }
    }
    await switchTo(page, 'en');
  });
});

import { expect, test } from '../fixtures';
import { tour, TOUR_RULES } from '../fixtures/tour';

test.use({ rules: TOUR_RULES, sound: true });

test('every screen and dialog opens, and none speaks of a program or its folder', async ({
  game,
  page,
}) => {
  test.slow();
  await tour(game, page, async (name) => {
    const text = await page.locator('body').innerText();
    expect(text, name).not.toMatch(/\bprogram\b|data folder/i);
  });
});

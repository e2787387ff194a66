import { expect, facing, test, withStats } from './fixtures';
import { controls } from './fixtures/controls';

const HORDE = ['crypt_spider', 'tomb_warden', 'embalmed_priest', 'wailing_shade', 'marrow_ghoul'];

test.use({ rules: { ...facing(HORDE), ...withStats({ dice: 8 }) } });

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [2560, 1440],
]) {
  test(`five enemies and eight dice fit ${width}×${height}, with no control covered`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width, height });
    await game.enterFirstRoom();
    await game.open();
    await expect(controls(page).dice).toHaveCount(8);
    // The odds arrive after the fight is drawn, and bring buttons of their own.
    await expect(page.getByRole('group', { name: 'Odds' })).toContainText('Reroll:');

    const outOfReach = () =>
      page.getByRole('button').evaluateAll((buttons) =>
        buttons
          .filter((button) => {
            // A long list of hands scrolls within itself.
            if (button.closest('[data-spot="hands"]')) button.scrollIntoView({ block: 'nearest' });
            const { left, top, right, bottom } = button.getBoundingClientRect();
            const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            return (
              !fits ||
              !button.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
            );
          })
          .map((button) => button.ariaLabel ?? button.textContent),
      );
    await expect.poll(outOfReach).toEqual([]);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollHeight))
      .toBe(height);
  });
}

test('a phone on its side has no tiny text', async ({ page, game }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.enterFirstRoom();
  await game.open();
  const sizes = await page
    .locator('main :is(b, p, span):visible')
    .evaluateAll((all) => all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThan(9);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a tap explains a relic, holds a die and rerolls', async ({ page, game }) => {
    const { button, dice, reroll } = controls(page);
    const relic = (await game.enterFirstRoom()).run?.relics[0];
    await game.open();

    await button(/^Adaptable$/).tap();
    await expect(page.getByRole('tooltip')).toContainText(relic?.text ?? 'its text');
    await dice.first().tap();
    await expect(page.getByRole('tooltip')).toBeHidden();
    await reroll.tap();
    await expect(reroll).toHaveAccessibleName('Reroll 1');
    expect((await game.combat()).held).toEqual([0]);
  });
});

import { expect, openingWith, test } from './fixtures';
import { controls } from './fixtures/controls';

test('a die is held on AZERTY, and rerolled around on a Russian layout', async ({ page, game }) => {
  await game.enterFirstRoom();
  await game.open();
  await page.dispatchEvent('body', 'keydown', { key: 'é', code: 'Digit2' });
  await page.dispatchEvent('body', 'keydown', { key: 'к', code: 'KeyR' });
  await expect(controls(page).reroll).toHaveAccessibleName('Reroll 1');
  expect((await game.combat()).held).toEqual([1]);
});

test.describe('from the title to a shop', () => {
  test.use({ rules: openingWith(['shop'], { starting_gold: 1000 }) });

  test('after a click, Enter does what its key cap says', async ({ page, game }) => {
    const { button, buttonsOf, doors } = controls(page);
    await game.open();
    await button('New run').click();
    await button('Bruiser').click();
    await page.keyboard.press('Enter');
    await doors.first().click();
    await buttonsOf('Wares').first().click();
    await expect(button(/Sold$/)).toBeVisible();
    await page.keyboard.press('Enter');
    await game.expectScreen('map');
    expect((await game.look()).run?.archetype.id).toBe('bruiser');
  });
});

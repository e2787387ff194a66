import { expect, frozen, test } from './fixtures';
import { controls } from './fixtures/controls';
import { keepToasts } from './fixtures/toasts';

test.beforeEach(async ({ page, game }) => {
  await keepToasts(page);
  await game.enterFirstRoom();
  await game.open();
});

test('the odds follow the dice that are held', async ({ page, game }) => {
  const bar = page.getByRole('group', { name: 'Odds' });
  const { odds } = await game.request({ type: 'odds', target: 0 });
  const hold = odds?.holds.find(({ hold }) => hold.join() === '1,3');
  const oneDecimal = (figure = NaN) => Math.round(figure * 10) / 10;

  for (const key of ['4', '2']) await page.keyboard.press(key);
  await expect(bar).toContainText(`Reroll: ${oneDecimal(hold?.expected_damage)} `);
  await expect(bar).toContainText(`${odds?.standing_damage} now`);

  const { name } = frozen('hands').entries.find(({ id }: { id: string }) => id === 'full_house');
  await bar.getByRole('button', { name }).hover();
  const chance = oneDecimal(100 * (hold?.chances.full_house ?? NaN));
  await expect(page.getByRole('tooltip')).toContainText(`${name}: ${chance}%`);
});

test('the Hint holds the best dice', async ({ page, game }) => {
  const { button, reroll } = controls(page);
  const { odds } = await game.request({ type: 'odds', target: 0 });
  await button('Hint').click();
  await expect(page.getByText('For the most damage')).toBeVisible();
  await reroll.click();
  await expect(reroll).toHaveAccessibleName('Reroll 1');
  expect((await game.combat()).held).toEqual(odds?.best_hold ?? []);
});

test('odds and Hint can be switched off, and stay off', async ({ page, game }) => {
  await controls(page).button('Menu').click();
  await controls(page).button('Settings').click();
  for (const name of ['Odds', 'Hint']) await page.getByRole('checkbox', { name }).uncheck();
  await page.reload();
  await game.settled();
  await expect(controls(page).strike).toBeVisible();
  await expect(page.getByRole('group', { name: 'Odds' })).toBeHidden();
});

import type { Locator } from '@playwright/test';
import { expect, INVINCIBLE, test } from './fixtures';
import {
  button,
  clearCycleOne,
  digits,
  editSavedRun,
  figure,
  finishCycle,
} from './fixtures/journey';

const LARGEST = Number.MAX_SAFE_INTEGER;

test.use({ rules: INVINCIBLE, viewport: { width: 390, height: 844 } });

/** Every digit is inside its box and inside the window, and is not set too small to read. */
async function expectReadable(amount: Locator) {
  const { spill, right, size } = await amount.evaluate((element) => ({
    spill: element.scrollWidth - element.clientWidth,
    right: element.getBoundingClientRect().right - innerWidth,
    size: parseFloat(getComputedStyle(element).fontSize),
  }));
  expect(spill).toBeLessThanOrEqual(0);
  expect(right).toBeLessThanOrEqual(0);
  expect(size).toBeGreaterThanOrEqual(14);
}

test('at Cycle 200 the page, the game and the save agree, and the figures can be read', async ({
  game,
  page,
}) => {
  await clearCycleOne(game);
  await editSavedRun(game, { cycle: 199, cycles_cleared: 199, 'tally.run.damage': LARGEST - 1 });
  const { summary, choice } = await finishCycle(game);
  expect(summary.total_damage).toBe(LARGEST - 1);

  await game.open();
  await expect(page.getByRole('heading', { name: 'CYCLE 199 COMPLETE' })).toBeVisible();
  for (const [name, amount] of Object.entries({
    'Total Damage (All Cycles)': summary.total_damage,
    'Score if you stop': summary.score_for_stopping.total,
    'Enemy HP': choice.outlook.hp_percent,
  })) {
    await expect(figure(page, name)).toContainText(digits(amount));
    await expectReadable(figure(page, name));
  }
  await page.keyboard.press('1');
  await button(page, 'CONTINUE TO CYCLE 200').click();
  await button(page, /^Enter:/)
    .first()
    .click();
  await button(page, /^Strike/).click();
  await game.settled();

  const view = await game.look();
  const { enemies } = await game.combat();
  expect(view.run).toMatchObject({ cycle: 200, damage_dealt: LARGEST });
  expect(enemies.some(({ hp, max_hp }) => max_hp === LARGEST && hp < LARGEST)).toBe(true);
  async function expectEnemiesShown() {
    for (const { hp, max_hp } of enemies) {
      const target = button(page, new RegExp(`^Target .*: ${digits(hp)} of ${digits(max_hp)} HP`));
      await expect(target.first()).toBeVisible();
    }
    const bars = page.getByText(/^\s*[\d.]{1,4}T\s*\/\s*[\d.]{1,4}T\s*$/);
    await expect(bars).toHaveCount(enemies.length);
  }
  await expectEnemiesShown();

  await game.restart();
  expect(await game.look()).toEqual({ ...view, notices: expect.any(Array) });
  await game.open();
  await expectEnemiesShown();

  await game.send({ type: 'abandon' });
  await game.open();
  await expect(figure(page, 'Total Damage')).toHaveText('9,007,199,254,740,991');
  await expectReadable(figure(page, 'Total Damage'));
  // 199 Cycles, one floor, and a hundredth of the damage.
  await expect(page.getByRole('group', { name: 'Total score' })).toContainText(
    '90,071,992,746,459',
  );
});

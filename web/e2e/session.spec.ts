import { expect, test, withStats } from './fixtures';
import { controls } from './fixtures/controls';
import { keepToasts } from './fixtures/toasts';

test.use({ rules: withStats({ damage_dealt: 0.1 }) });

test('a reload, and a restart of the program, resume the very same turn', async ({
  page,
  game,
}) => {
  await game.enterFirstRoom();
  await game.open();
  await controls(page).reroll.click();
  await game.settled();
  await expect(page.getByRole('group', { name: 'Odds' })).toContainText('Reroll:');
  const before = await page.locator('main').ariaSnapshot();

  await game.restart();
  await page.reload();
  await game.settled();
  await expect.poll(() => page.locator('main').ariaSnapshot()).toBe(before);
});

test('a stale tab is refused, says so and catches up', async ({ page, game }) => {
  const { strike, reroll } = controls(page);
  await keepToasts(page);
  await game.enterFirstRoom();
  await game.open();
  await game.send({ type: 'reroll', hold: [] });

  await strike.click();
  await expect(page.getByText('moved on in another tab')).toBeVisible();
  await expect(reroll).toHaveAccessibleName('Reroll 1');
  expect((await game.combat()).turn).toBe(1);
});

test('the page says when the program has stopped, and carries on when it is back', async ({
  page,
  game,
}) => {
  const { reroll } = controls(page);
  await game.enterFirstRoom();
  await game.open();
  await game.restart(async () => {
    await reroll.click();
    await expect(page.getByRole('alert')).toContainText('not answering');
  });
  await expect(page.getByRole('alert')).toBeHidden();
  await reroll.click();
  await expect(reroll).toHaveAccessibleName('Reroll 1');
});

test.describe('during an animation', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  // With the page's clock stopped, an animation lasts until something cuts it short.
  test.beforeEach(async ({ page, game }) => {
    await game.enterFirstRoom();
    await page.clock.install({ time: 0 });
    await game.open('1×');
    await page.clock.pauseAt(3_600_000);
  });

  test('a second Strike only skips, and does not play the next turn unseen', async ({
    page,
    game,
  }) => {
    await page.keyboard.press('s');
    await expect(page.getByText('Any tap, click or key skips ahead.')).toBeVisible();
    await page.keyboard.press('s');
    await game.settled();
    await expect(page.getByRole('region', { name: 'Fight, turn 2' })).toBeVisible();
    expect((await game.combat()).turn).toBe(2);
  });

  test('a die clicked while it tumbles is held', async ({ page, game }) => {
    const { reroll, dice } = controls(page);
    await reroll.click();
    await expect(page.getByRole('button', { name: '0 chips', exact: true })).toBeVisible();
    await dice.nth(1).click();
    await game.settled();
    await expect(dice.nth(1)).toHaveAttribute('aria-pressed', 'true');
  });

  test('left alone, the turn plays out to the next', async ({ page, game }) => {
    await controls(page).strike.click();
    await expect(page.getByText('Any tap, click or key skips ahead.')).toBeVisible();
    await page.clock.runFor(60_000);
    await game.settled();
    await expect(page.getByRole('region', { name: 'Fight, turn 2' })).toBeVisible();
  });
});

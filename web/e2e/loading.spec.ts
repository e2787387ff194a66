import { expect, test } from './fixtures';
import { button } from './fixtures/journey';

const LATE_SCRIPT = '**/parts-*.js';

test('a choice made on the title before the rest has loaded is kept', async ({ page, game }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(LATE_SCRIPT, (route) => released.then(() => route.continue()));
  await page.goto(game.server.url);
  await button(page, /^Codex/).click();
  await expect(page.getByRole('heading', { name: 'Bonecrown' })).toBeVisible();

  release();
  await expect(page.getByRole('tab', { name: 'Codex' })).toHaveAttribute('aria-selected', 'true');
});

test('if the rest cannot be loaded, the page says so and offers to reload', async ({
  page,
  game,
}) => {
  await page.route(LATE_SCRIPT, (route) => route.abort());
  await page.goto(game.server.url);
  await expect(page.getByRole('dialog')).toContainText('could not be drawn');

  await page.unroute(LATE_SCRIPT);
  await button(page, 'Reload').click();
  await game.settled();
  await expect(page.getByRole('dialog')).toBeHidden();
});

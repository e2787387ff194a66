import { expect, test } from './fixtures';
import { loseRankedRun, viewerOf } from './fixtures/board';
import { button, openLibrary } from './fixtures/journey';

test('Back closes a replay, a dialog and the library in turn, and only then leaves', async ({
  page,
  game,
}) => {
  const { viewer } = viewerOf(page);
  const pastRun = page.getByRole('dialog', { name: 'A past run' });
  const library = page.getByRole('tablist', { name: 'Library' });
  const back = () => page.evaluate(() => history.back());
  await loseRankedRun(game);
  await game.send({ type: 'to_title' });
  const elsewhere = new URL('favicon.svg', game.server.url).href;
  await page.goto(elsewhere);
  await openLibrary(game, page, 'History');
  await page.getByRole('tabpanel').getByRole('heading').getByRole('button').click();
  await button(page, 'Watch').click();

  for (const top of [viewer, pastRun, library]) {
    await expect(top).toBeVisible();
    await back();
    await expect(top).toBeHidden();
  }

  await button(page, 'New run').click();
  await button(page, 'Back').click();
  await back();
  await expect(page).toHaveURL(elsewhere);
});

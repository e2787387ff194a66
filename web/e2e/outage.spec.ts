import { expect, test } from './fixtures';
import { controls } from './fixtures/controls';
import { alterDatabase } from './fixtures/journey';

const REFUSE_WRITES = `CREATE TRIGGER full BEFORE UPDATE ON records WHEN new.collection = 'run'
  BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`;

test('a failed save is shown, loses nothing, and the move can be made again', async ({
  page,
  game,
  build,
}) => {
  test.skip(build === 'site', 'It alters the program’s SQLite database.');
  const { dice, reroll } = controls(page);
  const alert = page.getByRole('alert');
  await game.enterFirstRoom();
  const before = await game.combat();
  await alterDatabase(game, (database) => database.exec(REFUSE_WRITES));
  await game.open();

  await dice.first().click();
  await reroll.click();
  await expect(alert).toContainText(/save failed.*the disk is full.*again/);
  expect(await game.combat()).toEqual(before);
  await controls(page).button('Menu').click({ trial: true });

  await alterDatabase(game, (database) => database.exec('DROP TRIGGER full'));
  await reroll.click();
  await expect(alert).toBeHidden();
  expect((await game.combat()).held).toEqual([0]);
});

test('a library page opened during an outage fills in when the game is back', async ({
  page,
  game,
}) => {
  await game.open();
  await game.restart(async () => {
    await controls(page)
      .button(/^History/)
      .click();
    await expect(page.getByRole('alert')).toContainText('not answering');
  });
  await expect(page.getByText('Nothing is written yet')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

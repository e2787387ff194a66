import { expect, test, withStats } from './fixtures';
import { controls } from './fixtures/controls';
import { withEntries } from './fixtures/fights';
import { button } from './fixtures/journey';
import { writeFirstRelease, writeRules } from './fixtures/rules';
import { keepToasts, toasts } from './fixtures/toasts';

const RETUNED = {
  ...withStats({ dice: 7 }),
  ...withEntries('hands', { high_die: { name: 'Lone Die' } }),
};

test('a run of the first release plays on under its own rules, and can be watched', async ({
  game,
  page,
}) => {
  await keepToasts(page);
  await game.restart(() => writeFirstRelease(game.server.rulesDir));
  await game.enterFirstRoom();
  await game.restart(() => writeRules(game.server.rulesDir, RETUNED));
  await game.open();
  await expect(toasts(page)).toHaveText([/will finish under its own rules/]);
  await expect(controls(page).dice).toHaveCount(5);
  await page.keyboard.press('a');
  await expect(controls(page).dialog).toContainText('High Die');

  await game.send({ type: 'abandon' });
  await game.open();
  await button(page, 'Watch').click();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('moving a run to the new rules says first that it unranks it', async ({ game, page }) => {
  await game.newRun();
  await game.restart(() => writeRules(game.server.rulesDir, RETUNED));
  await game.open();
  await button(page, 'Menu').click();
  await button(page, 'Move to the new rules').click();
  await expect(page.getByRole('dialog', { name: /^Move this run/ })).toContainText('not ranked');
  await button(page, /^Move and unrank/).click();
  await game.settled();
  await controls(page).doors.first().click();
  await expect(controls(page).dice).toHaveCount(7);
});

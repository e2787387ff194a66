import { expect, INVINCIBLE, test } from './fixtures';
import { button, reachPrompt, reachThroneRoomDoor, win } from './fixtures/journey';

test.use({ rules: INVINCIBLE });

test('a second run meets the winning build on floor 45, with the reveal and the full ceremony', async ({
  game,
  page,
}) => {
  const winner = await win(game, 'gambler');
  await reachThroneRoomDoor(game, 'bruiser');
  await game.open();
  await button(page, /^Enter:/).click();

  const reveal = page.getByRole('dialog', { name: 'The Curse is revealed' });
  await expect(reveal.getByRole('img', { name: 'Gambler, seated' })).toBeVisible();
  await button(reveal, 'Next').click();
  await expect(reveal).toContainText('Once a hero, like you.');
  const relics = page.getByRole('list', { name: 'Relics', exact: true }).getByRole('listitem');
  await expect(reveal.locator(relics)).toHaveText(winner.relics.map(({ name }) => name));
  await button(reveal, 'Next').click();
  await expect(reveal.getByRole('img', { name: 'Gambler, standing' })).toBeVisible();
  await expect(reveal).toContainText('The curse does not forget.');
  await expect(reveal).toContainText('The Curse — Fallen Gambler');
  await expect(reveal).toContainText(`Gambler — ${winner.relics.length} relics — 0 keystones`);
  await expect(reveal).toContainText('This is the build that you last won with.');
  await button(reveal, 'Fight').click();

  await expect(page.getByRole('complementary', { name: 'Their Relics' })).toBeVisible();
  await button(page, /^Strike/).click();
  const ceremony = page.getByRole('dialog', { name: 'The ceremony' });
  await expect(ceremony.getByRole('img', { name: 'Gambler, dissolving' })).toBeVisible();
  await expect(ceremony).toContainText('The curse is broken… for now.');
  await page.keyboard.press('Enter');
  await expect(ceremony.getByRole('img', { name: 'Bruiser, kneeling' })).toBeVisible();
  await expect(ceremony).toContainText('But the throne demands a new guardian.');
  await page.keyboard.press('Enter');
  await expect(ceremony).toContainText('Your deeds are written into the dungeon.');
  const firstTwo = (await game.look()).run?.relics.slice(0, 2) ?? [];
  await expect(ceremony.locator(relics)).toHaveText(firstTwo.map(({ name }) => name));
  await page.keyboard.press('Enter');
  await expect(ceremony).toContainText('The next hero will know your name.');
  await expect(ceremony).toContainText('It is the last boss of your next run');
  await page.keyboard.press('Enter');
  await expect(button(page, 'CLAIM VICTORY')).toBeVisible();
});

test('a corrupted echo gives the Fallen Hero and a warning that does not stop the fight', async ({
  game,
  page,
}) => {
  await game.server.writeEcho('{"version": 1, "archety');
  await reachThroneRoomDoor(game);
  await game.open();
  await button(page, /^Enter:/).click();

  const reveal = page.getByRole('dialog');
  await button(reveal, 'Next').click();
  await button(reveal, 'Next').click();
  await expect(reveal).toContainText('The Curse — The Fallen Hero');
  await expect(reveal.getByRole('list', { name: 'Warnings' })).toContainText(
    'Echo save may be corrupted. Fighting a default challenger.',
  );
  await page.keyboard.press('Escape');
  await button(page, /^Strike/).click();
  await game.expectScreen('endless_prompt');
});

test('a cutscene moves on by itself, but waits at its last panel', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await reachPrompt(game);
  await game.open('1×');
  await expect(page.getByRole('heading', { name: 'The cycle begins.' })).toBeVisible();
  await button(page, 'Continue').click();
  await expect(button(page, 'CLAIM VICTORY')).toBeFocused();
});

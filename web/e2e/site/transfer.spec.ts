import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, INVINCIBLE } from '../fixtures';
import { controls } from '../fixtures/controls';
import type { Game } from '../fixtures/game';
import { button, win } from '../fixtures/journey';
import { choose, openProfile } from '../fixtures/profile';
import { test } from './both-builds';

test.use({ rules: INVINCIBLE });

type Player = { game: Game; page: Page };

async function exported({ game, page }: Player) {
  await game.open();
  await openProfile(page);
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  return readFileSync(await (await download).path());
}

/** Confirms the import that is on offer, and waits for the page to start afresh. */
async function replace({ game, page }: Player) {
  const reloaded = page.waitForEvent('load');
  await button(page, /^Replace/).click();
  await reloaded;
  await game.settled();
}

async function imported(player: Player, file: Buffer) {
  await player.game.open();
  await openProfile(player.page);
  await choose(player.page, file);
  await replace(player);
}

/** All that a player can see of a profile. */
async function life({ game }: Player) {
  const { profile, ...view } = await game.look();
  const seen: unknown[] = [view, { ...profile, imports: undefined }];
  for (const type of ['history', 'hall', 'achievements', 'skills', 'board', 'show_echo'] as const) {
    seen.push({ ...(await game.request({ type })), revision: undefined });
  }
  seen.push((await game.request({ type: 'export_replay', run: 1 })).file.text);
  return seen;
}

test('a profile goes from the program to the site, is played on, and comes back whole', async ({
  game,
  page,
  native,
}) => {
  const site = { game, page };
  await game.send({ type: 'set_name', name: 'Bo' });
  await native.game.send({ type: 'set_name', name: 'Ada' });
  await win(native.game);
  // More runs than the engine fetches one by one.
  for (let run = 0; run < 8; run++) {
    await native.game.newRun();
    await native.game.send({ type: 'abandon' });
  }
  await native.game.enterFirstRoom();

  // Too large for one request.
  await imported(site, Buffer.concat([await exported(native), Buffer.alloc(10 << 20, ' ')]));
  expect(await life(site)).toEqual(await life(native));
  expect(await game.server.readEcho()).toBe(await native.game.server.readEcho());

  await controls(page).reroll.click();
  await expect(controls(page).reroll).toHaveAccessibleName('Reroll 1');
  await imported(native, await exported(site));
  await expect(controls(native.page).reroll).toHaveAccessibleName('Reroll 1');
  expect(await life(native)).toEqual(await life(site));

  await button(page, /^Bring back Bo/).click();
  await replace(site);
  expect((await game.look()).profile).toMatchObject({ name: 'Bo', runs: 0 });
  expect((await game.request({ type: 'history' })).history.runs).toEqual([]);
});

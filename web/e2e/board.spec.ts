import type { Page } from '@playwright/test';
import { expect, INVINCIBLE, test as base, withGame, withStats } from './fixtures';
import {
  loseRankedRun,
  openBoard,
  submitAs,
  viewerOf,
  winRankedRun,
  withBoard,
  type BoardServer,
} from './fixtures/board';
import type { Game } from './fixtures/game';
import { button, digits, figure, finishCycle, openLibrary } from './fixtures/journey';
import { writeRules } from './fixtures/rules';

const test = base.extend<{ board: BoardServer; rival: { game: Game; page: Page } }>({
  board: ({ game }, use) => withBoard(game, use),
  rival: async ({ browser, rules, board }, use) => {
    const page = await browser.newPage();
    await withGame(page, { rules }, async (game) => {
      game.allowedOrigins.push(board.address);
      await use({ game, page });
      await page.close();
    });
  },
});

test.use({ rules: INVINCIBLE });

const rows = (page: Page) => page.getByRole('rowheader');
const topDialog = (page: Page) => page.getByRole('dialog').last();

/** A daily run that will outlast the test: the last minutes before midnight UTC are waited out. */
async function lastingDaily(game: Game) {
  const { timeout } = test.info();
  const look = async () => (await game.look()).daily;
  test.setTimeout(2 * timeout);
  await expect
    .poll(async () => (await look()).ends_at - Date.now(), { timeout: 0 })
    .toBeGreaterThan(timeout);
  return look();
}

test('two players submit to one board, see each other ranked, watch each other and duel', async ({
  game,
  page,
  board,
  rival,
}) => {
  test.slow();
  const [first, second] = (await game.request({ type: 'codex' })).codex.archetypes;
  const ada = { game, page, name: 'Ada', archetype: first, rank: 1, record: null };
  const bram = { ...rival, name: 'Bram', archetype: second, rank: 2, record: null };

  await winRankedRun(ada.game, first.id);
  await ada.game.send({ type: 'continue_endless' });
  await finishCycle(ada.game);
  ada.record = (await ada.game.send({ type: 'end_run' })).record;
  await winRankedRun(bram.game, second.id);
  bram.record = (await bram.game.send({ type: 'claim_victory' })).record;

  for (const { game, page, name, rank } of [ada, bram]) {
    await game.open();
    await submitAs(page, name, board.address);
    await expect(topDialog(page)).toContainText(`You rank ${rank} of ${rank} overall`);
    await game.send({ type: 'to_title' });
  }

  for (const [{ game, page, rank }, other] of [
    [ada, bram],
    [bram, ada],
  ]) {
    const theirs = new RegExp(`^${other.name}`);
    await openBoard(game, page);
    await expect(rows(page)).toHaveText([/Ada/, /Bram/]);
    await expect(page.getByText(`You rank ${rank} of 2 players`)).toBeVisible();
    await page.getByLabel('List').selectOption(other.archetype.id);
    await expect(rows(page)).toHaveText([new RegExp(other.name)]);

    await button(page, theirs).click();
    await expect(figure(topDialog(page), 'Score')).toHaveText(digits(other.record.score.total));
    for (const { name } of other.record.modifiers)
      await expect(topDialog(page)).toContainText(name);

    await button(page, 'Watch').click();
    const { viewer, bar, rewind, press } = viewerOf(page);
    await expect(bar).toContainText(`${other.name} · ${other.archetype.name}`);
    await rewind();
    await press('Next floor');
    await expect(viewer).toHaveAttribute('data-showing', 'combat');
    await page.keyboard.press('End');
    await expect(viewer).toContainText(other.record.seed);
    await press('Leave');
    await button(topDialog(page), 'Close').click();

    await page.getByRole('tab', { name: 'Winners’ echoes' }).click();
    await button(page, theirs).click();
    await button(page, 'Duel').click();
    await button(topDialog(page), /Generation 1/).click();
    await game.expectScreen('combat');
    await expect(page.getByRole('tablist', { name: 'Library' })).toBeHidden();
    expect((await game.combat()).curse.echo.archetype.id).toBe(other.archetype.id);
    const { record } = await game.playUntil(({ screen }) => screen === 'run_over');
    expect(record.ending.kind).toBe('duel_won');
    await game.send({ type: 'to_title' });
  }

  await openBoard(game, page, 'Winners’ echoes');
  await button(page, /^Bram/).click();
  await button(page, 'Import').click();
  await button(topDialog(page), 'Import').click();
  await expect(page.getByText('It sits on your throne')).toBeVisible();
  expect((await game.look()).echo.archetype.id).toBe(second.id);
});

test('a duel from deep in the history closes every dialog on the way to it', async ({
  game,
  page,
  board,
}) => {
  await winRankedRun(game);
  await game.send({ type: 'claim_victory' });
  await game.send({ type: 'to_title' });
  await openLibrary(game, page, 'History');
  await page.getByRole('tabpanel').getByRole('heading').getByRole('button').click();
  await submitAs(page, 'Ada', board.address);
  for (const name of ['Rankings', /^Ada/, 'Echo', 'Duel', /Generation 1/]) {
    await button(topDialog(page), name).click();
  }

  await game.expectScreen('combat');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('The Curse is revealed');
  await button(page, 'Skip').click();
  await button(page, /^Strike/).click({ trial: true });
  await expect(page.getByText(/refused/)).toBeHidden();
});

test('nothing is sent until the player asks', async ({ game, page, board }) => {
  const sent = [];
  page.on('request', (request) => request.url().startsWith(board.address) && sent.push(request));
  await loseRankedRun(game);
  await game.send({ type: 'to_title' });
  await openBoard(game, page);
  await expect(page.getByText('No board is chosen')).toBeVisible();
  await button(page, 'Back').click();

  await button(page, 'Settings').click();
  await button(page, 'Change the public board').click();
  await expect(page.getByLabel('The board’s address')).toHaveValue('');
  await page.getByLabel('The board’s address').fill('no address');
  await button(page, 'Save').click();
  await expect(topDialog(page)).toContainText('is a web address');
  await page.getByLabel('The board’s address').fill(board.address);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toContainText(board.address);

  await loseRankedRun(game);
  await game.open();
  await button(page, 'Submit').click();
  await expect(page.getByLabel('The board’s address')).toHaveValue(board.address);
  await button(page, 'Close').click();
  await button(page, 'Title').click();
  await button(page, /^Daily run/).click();
  await button(topDialog(page), 'Back').click();
  await openLibrary(game, page, 'Leaderboard');
  await expect(page.getByText('No one has gone deeper yet')).toBeVisible();
  expect(sent).toEqual([]);

  await page.getByRole('tab', { name: 'Public board' }).click();
  await expect(page.getByText('No one is ranked here yet')).toBeVisible();
  expect(new Set(sent.map((request) => request.method()))).toEqual(new Set(['GET']));
});

test('a run submitted while the board is down arrives once it is up, disturbing no fight', async ({
  game,
  page,
  board,
}) => {
  await loseRankedRun(game);
  await board.stop();
  await game.open();
  await submitAs(page, 'Ada', board.address);
  await expect(topDialog(page)).toContainText('Waiting to be sent');

  await game.enterFirstRoom();
  const failed = page.waitForEvent('requestfailed');
  await game.open();
  await failed;
  await page.keyboard.press('1');
  await board.start();
  const outbox = async () => (await game.request({ type: 'board' })).board.outbox;
  // The page tries again after 3 seconds, and then after twice as long each time.
  await expect.poll(outbox, { timeout: 120_000 }).toEqual([]);
  expect(await board.names()).toEqual(['Ada']);

  await page.keyboard.press('r');
  await expect.poll(async () => (await game.combat()).held).toEqual([0]);
});

test('a waiting run is sent at start-up, unless it has been withdrawn', async ({
  game,
  page,
  board,
}) => {
  await board.stop();
  for (let run = 1; run <= 2; run++) {
    await loseRankedRun(game);
    await game.open();
    await submitAs(page, 'Ada', board.address);
    await expect(topDialog(page)).toContainText('Waiting to be sent');
  }
  await game.send({ type: 'to_title' });
  await openLibrary(game, page, 'History');
  await expect(page.getByText('2 runs are waiting to be sent')).toBeVisible();
  await page.getByRole('tabpanel').getByRole('button').first().click();
  await button(page, 'Waiting').click();
  await button(page, 'Withdraw').click();
  await expect(button(page, 'Send')).toBeVisible();

  // Off the game's page, so that only a start-up can send it.
  await page.goto(new URL('favicon.svg', game.server.url).href);
  await game.restart(() => board.start());
  await openLibrary(game, page, 'History');
  const runs = page.getByRole('tabpanel').getByRole('listitem');
  await expect(runs.last()).toContainText('On the board');
  await expect(runs.first()).not.toContainText(/On the board|Waiting/);
  expect(await board.names()).toEqual(['Ada']);
});

test('a run withdrawn on its way is shown as published, and once dropped can be sent again', async ({
  game,
  page,
  board,
}) => {
  let letThrough;
  const withdrawn = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/v1/submissions', (route) => withdrawn.then(() => route.continue()));
  await loseRankedRun(game);
  await game.open();
  await submitAs(page, 'Ada', board.address);
  await expect(topDialog(page)).toContainText('Sending…');
  await button(page, 'Withdraw').click();
  await expect(topDialog(page)).toContainText('cannot be called back');
  letThrough();
  await expect(topDialog(page)).toContainText('The board has this run');
  await button(page, 'Close').click();

  await board.reset();
  await button(page, 'Your rank').click();
  await expect(topDialog(page)).toContainText('The board no longer has this run');
  await button(page, 'Send').click();
  await expect(topDialog(page)).toContainText('You rank 1 of 1');
});

test('a waiting run goes when the list loads, and Try again brings the rank back', async ({
  game,
  page,
  board,
}) => {
  await loseRankedRun(game);
  await game.open();
  // Such an answer is not tried again by a timer.
  await page.route('**/v1/submissions', (route) => route.fulfill({ body: 'Hello' }), { times: 1 });
  await submitAs(page, 'Ada', board.address);
  await expect(topDialog(page)).toContainText('Check the board’s address');
  await button(page, 'Close').click();
  await button(page, 'Leaderboard').click();
  await page.getByRole('tab', { name: 'Public board' }).click();
  await expect(page.getByText('You rank 1 of 1 player')).toBeVisible();

  await board.stop();
  const ownRankFailed = page.waitForEvent('requestfailed', (it) => it.url().includes('rankings/'));
  await page.getByLabel('Rank by').selectOption('depth');
  await ownRankFailed;
  await expect(page.getByText('The board is not answering')).toBeVisible();
  await board.start();
  await button(page, 'Try again').click();
  await expect(page.getByText('You rank 1 of 1 player')).toBeVisible();
});

test('a name with markup is only text, and belongs to whoever used it first', async ({
  game,
  page,
  board,
  rival,
}) => {
  const name = '<img src=x><b>Ada</b>';
  for (const player of [rival, { game, page }]) {
    await loseRankedRun(player.game);
    await player.game.open();
    await submitAs(player.page, name, board.address);
    await expect(topDialog(player.page)).toContainText(player === rival ? 'You rank' : 'refused');
  }
  await page.getByLabel('Your name').fill('Bram');
  await button(page, 'Send').click();
  await button(page, 'Rankings').click();
  await button(page, name).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await button(topDialog(page), 'Watch').click();
  await expect(viewerOf(page).bar).toContainText(name);
  await expect(page.locator('img')).toHaveCount(0);
});

test('a run on a chosen seed says why it cannot be ranked', async ({ game, page }) => {
  await game.newRun();
  const { record } = await game.send({ type: 'abandon' });
  await game.open();
  await button(page, 'Not ranked').click();
  await expect(topDialog(page)).toContainText(record.ranking.unranked);
  await expect(button(page, 'Send')).toBeHidden();
});

test('a board with other rules says so', async ({ game, page, board }) => {
  await game.restart(() => writeRules(game.server.rulesDir, withStats({ damage_dealt: 2 })));
  await game.send({ type: 'set_board', address: board.address });
  await openBoard(game, page);
  await expect(page.getByText('This board plays by other rules')).toBeVisible();
});

test('the daily run is marked throughout, pays nothing, and has a board that hides its replays', async ({
  game,
  page,
  board,
}) => {
  const daily = await lastingDaily(game);
  await game.open();
  const card = button(page, /^Daily run/);
  await expect(card).toContainText(
    new RegExp(`${daily.archetype.name} · .*min left\\s+Not played`),
  );
  await card.click();
  await expect(topDialog(page)).toContainText(daily.echo.name);
  await expect(topDialog(page)).toContainText('pays no Skill Points');
  const skills = page.getByRole('list', { name: 'Skills' }).getByRole('button');
  await expect(skills).toHaveCount(
    new Set([...daily.skills, ...daily.keystones].map(({ id }) => id)).size,
  );
  await page.keyboard.press('Enter');
  await expect(page.locator('header[data-top-bar]')).toContainText('Daily');

  await game.playUntil(({ run }) => run.floor === 3);
  const { record } = await game.send({ type: 'abandon' });
  await game.open();
  await expect(page.getByText(/^Daily run of/)).toBeVisible();
  await expect(page.getByText('A daily run pays no Skill Points.')).toBeVisible();
  await submitAs(page, 'Ada', board.address);
  await expect(topDialog(page)).toContainText('You rank 1 of 1 on');
  await button(page, 'Close').click();
  await button(page, 'Title').click();

  await expect(card).toContainText(`Your best: ${digits(record.score.total)}`);
  await card.click();
  await button(page, 'Today’s board').click();
  await button(page, 'Ada').click();
  await expect(topDialog(page)).toContainText('hidden until the day closes');
  await expect(button(page, 'Watch')).toBeDisabled();
  expect(await board.names()).toEqual([]);
});

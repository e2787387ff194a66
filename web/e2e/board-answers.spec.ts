// Answers that a real board would take long to give, or never would, come from a stand-in.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, INVINCIBLE, test as base } from './fixtures';
import { loseRankedRun, openBoard, submitAs } from './fixtures/board';
import { button } from './fixtures/journey';

const test = base.extend({
  standIn: async ({ game }, use) => {
    const { rules, player } = (await game.request({ type: 'board' })).board;
    const routes = { board: () => ({ rules, past_rules: [], today: '2030-01-02' }) };
    const server = createServer(async (request, response) => {
      const { pathname, searchParams } = new URL(request.url, 'http://localhost');
      const body =
        (await routes[pathname.slice('/v1/'.length)]?.(searchParams)) ?? '<h1>Hello</h1>';
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader('access-control-allow-headers', 'content-type');
      if (pathname.startsWith('/moved/')) response.writeHead(308, { location: '/v1/board' });
      response.end(typeof body === 'string' ? body : JSON.stringify(body));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const address = `http://127.0.0.1:${server.address().port}`;
    game.allowedOrigins.push(address);
    await game.send({ type: 'set_board', address });
    await use({ routes, address, rules, player });
    server.closeAllConnections();
    server.close();
  },
});

test.use({ rules: INVINCIBLE });

const CARD = { id: 'stranger', name: 'Stranger', icon: 'no-such-icon', text: '<i>Odd</i>' };

function placed(rank, changes = {}) {
  const figures = {
    score: 9000 - rank,
    cycles_cleared: 0,
    cycle: 0,
    floor: 3,
    damage: 5,
    best_hand: 5,
  };
  const who = { id: `e${rank}`, player: `p${rank}`, name: `Player ${rank}`, title: null };
  const run = { rules: '', day: null, archetype: CARD, won: false, submitted_at: 9e15 };
  return { rank, entry: { ...figures, ...who, ...run, ...changes } };
}

const listOf = (...entries) => ({ entries, players: entries.length, page: 0, pages: 1 });

test('long lists are paged, with the player’s own rank on every page', async ({
  game,
  page,
  standIn: { routes, player, rules },
}) => {
  let asked;
  routes.rankings = (query) => {
    asked = Object.fromEntries(query);
    const size = Number(asked.per_page);
    const entries = Array.from({ length: size }, (_, row) => placed(asked.page * size + row + 1));
    return { entries, players: 5000, page: Number(asked.page), pages: 5000 / size };
  };
  routes[`rankings/${player}`] = () => ({ best: placed(4321, { player }), players: 5000 });
  await openBoard(game, page);
  await expect(page.getByText('You rank 4,321 of 5,000 players')).toBeVisible();
  await button(page, 'Next').click();
  await expect(page.getByRole('rowheader').nth(1)).toContainText('Player 26');
  await expect(page.getByRole('rowheader').first()).toContainText(/Player 4321\s+You/);

  await page.getByLabel('Rank by').selectOption('depth');
  await page.getByLabel('List').selectOption('Daily run');
  await page.getByRole('combobox', { name: 'Day' }).selectOption('Dec 31, 2029');
  await expect
    .poll(() => asked)
    .toEqual({ rules, order: 'depth', day: '2029-12-31', page: '0', per_page: '25' });
});

test('a slow answer is waited for, and a malformed one breaks nothing', async ({
  game,
  page,
  standIn: { routes },
}) => {
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  routes.rankings = () => slow;
  await openBoard(game, page);
  await expect(page.getByText('Asking the board…')).toBeVisible();
  answer('<h1>Hello</h1>');
  const complaint = page.getByRole('heading', { name: 'That is not a board' });
  await expect(complaint).toBeVisible();

  for (const malformed of [
    'null',
    { entries: 'many' },
    listOf(placed(1, { name: { toString: 1 } })),
    listOf(placed(1, { id: '../board' })),
    listOf(placed(1, { day: '2030-99-99' })),
    listOf(placed(1, { name: 'x'.repeat(100_000) })),
    { ...listOf(placed(1)), padding: 'x'.repeat(9 * 1024 * 1024) },
  ]) {
    let wasAsked = false;
    routes.rankings = () => {
      wasAsked = true;
      return malformed;
    };
    await button(page, 'Try again').click();
    await expect.poll(() => wasAsked).toBe(true);
    await expect(button(page, 'Try again')).toBeVisible();
    await expect(complaint).toBeVisible();
  }

  routes.rankings = () => listOf(placed(1), placed(1));
  const echo = { name: 'Echo', dice: 5, relics: [], keystones: [], share_code: 'rubbish' };
  const detail = {
    ...placed(1),
    epitaph: '',
    modifiers: [],
    keystones: [],
    replay_hidden_until: null,
    echo,
  };
  routes['entries/e1'] = () => ({ ...detail, relics: [CARD, CARD] });
  await button(page, 'Try again').click();
  await button(page, 'Player 1').first().click();
  await expect(complaint).toBeVisible();

  routes['entries/e1'] = () => ({ ...detail, relics: [CARD] });
  await button(page, 'Try again').click();
  await button(page, 'Stranger').hover();
  await expect(page.getByRole('tooltip')).toContainText('<i>Odd</i>');
  await button(page, 'Watch').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/replay/i);
  await button(page, 'Echo').click();
  await expect(page.getByRole('dialog', { name: 'Echo' }).getByRole('alert')).not.toBeEmpty();
  await expect(button(page, 'Import')).toBeDisabled();
});

test('a run sent to something that is not a board goes on waiting', async ({
  game,
  page,
  standIn: { address },
}) => {
  await loseRankedRun(game);
  await game.open();
  await submitAs(page, 'Ada', address);
  await expect(page.getByRole('dialog')).toContainText('not that of a Bonecrown board');
  expect((await game.request({ type: 'board' })).board.outbox).toHaveLength(1);

  await button(page, 'Change board').click();
  await page.getByLabel('The board’s address').fill(`${address}/moved`);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog', { name: 'The public board' }).first()).toContainText(
    'That address redirects',
  );
});

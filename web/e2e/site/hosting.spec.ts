import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { BoardServer, submitAs } from '../fixtures/board';
import { controls } from '../fixtures/controls';
import { button } from '../fixtures/journey';
import { withStats, writeRules } from '../fixtures/rules';
import { enterFight, expectHalt, expectScreen, keptForOffline, strike, test } from './visit';

test('it plays from a sub-path of a host that knows no wasm, and asks for nothing else', async ({
  page,
  host,
}) => {
  delete host.types['.wasm'];
  await page.goto(`${host.url}index.html?from=a-link`);
  await enterFight(page);
  await strike(page, 2);
  await keptForOffline(page);
  expect(host.missed).toEqual([]);
  expect(page.workers()).toHaveLength(1);
});

test('a run is ranked by a board on another origin', async ({ page, host, rulesDir }, info) => {
  const board = new BoardServer({ dataDir: info.outputPath('data'), server: { rulesDir } });
  try {
    await board.start();
    await page.goto(host.url);
    await enterFight(page, '');
    await strike(page, 2);
    await button(page, 'Menu').click();
    await button(page, 'Abandon run').click();
    await controls(page)
      .dialog.getByRole('button', { name: /^Abandon/ })
      .click();
    await expectScreen(page, 'run_over');
    await submitAs(page, 'Ada', board.address);
    await expect(controls(page).dialog).toContainText('You rank 1 of 1');
    expect(await board.names()).toEqual(['Ada']);
  } finally {
    await board.stop();
  }
});

test('faulty rules beside the page are refused with the file and the cause', async ({
  page,
  host,
  rulesDir,
}) => {
  async function expectRefusal(cause: string) {
    await page.goto(host.url);
    await expectHalt(page, /rules could not be loaded/);
    await expect(page.getByRole('main')).toContainText(cause);
  }

  writeRules(rulesDir, withStats({ dice: 0 }));
  await expectRefusal('game_config.json: base_stats.dice: must be at least 1');
  writeFileSync(join(rulesDir, 'game_config.json'), Buffer.alloc((4 << 20) + 1, ' '));
  await expectRefusal('game_config.json is over 4 MiB');
  host.replaced.set('rules/index.json', '["relics.json"]');
  host.replaced.set('rules/relics.json', null);
  await expectRefusal('relics.json could not be fetched: status 404');
  host.replaced.set('rules/index.json', 'relics.json');
  await expectRefusal('index.json must list file names');

  host.replaced.set('rules/index.json', '\uFEFF[]\r\n');
  await button(page, 'Reload').click();
  await expectScreen(page, 'title');
});

test('an engine that does not arrive is explained', async ({ page, host }) => {
  for (const file of [/\.wasm$/, /engine\.worker/]) {
    host.replaced.clear();
    host.replaced.set(host.asset(file), null);
    await page.goto(host.url);
    await expectHalt(page, /could not start/);
  }
});

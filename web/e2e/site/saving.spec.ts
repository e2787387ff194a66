import { randomBytes } from 'node:crypto';
import { expect } from '@playwright/test';
import { controls } from '../fixtures/controls';
import { stored } from '../fixtures/stored';
import { enterFight, expectHalt, expectScreen, expectTurn, records, strike, test } from './visit';

const QUOTA = 8 << 20;

let setQuota: (bytes: number) => Promise<unknown>;

test.beforeEach(async ({ page, host }) => {
  const devTools = await page.context().newCDPSession(page);
  const origin = new URL(host.url).origin;
  setQuota = (quotaSize) => devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await setQuota(QUOTA);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAskedToPersist = true);
  });
  await page.goto(host.url);
  await enterFight(page);
  await strike(page, 2);
});

test('a reload resumes the very same turn, and the browser is asked to keep it', async ({
  page,
}) => {
  const dice = () => page.getByRole('group', { name: 'Dice', exact: true }).ariaSnapshot();
  await controls(page).reroll.click();
  await expect(controls(page).reroll).toHaveAccessibleName('Reroll 1');
  const [shown, saved] = [await dice(), await records(page)];
  expect(await page.evaluate(() => window.hasAskedToPersist)).toBe(true);

  await page.reload();
  await expectTurn(page, 2);
  await expect.poll(dice).toBe(shown);
  expect(await records(page)).toEqual(saved);
});

test('a move over the quota is refused, loses nothing, and can be made again', async ({ page }) => {
  const saved = await records(page);
  await setQuota(1);
  // Chromium goes by the room that it last found, until a write is too large for that.
  const filler = randomBytes(QUOTA).toString('base64');
  await expect(stored(page, 'files', 'put', filler, 'filler')).rejects.toThrow();

  await page.reload();
  await controls(page).strike.click();
  await expect(page.getByRole('alert')).toContainText(/save failed.*no storage space left.*again/);
  await expectTurn(page, 2);
  expect(await records(page)).toEqual(saved);

  await setQuota(QUOTA);
  await strike(page, 3);
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expectTurn(page, 3);
});

test('a write that fails halfway stores none of its records', async ({ page }) => {
  const saved = await records(page);
  await page.workers()[0].evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.collection !== 'run') return put.call(this, value, key);
      IDBObjectStore.prototype.put = put;
      throw new DOMException('the disk is gone', 'UnknownError');
    };
  });
  await controls(page).strike.click();
  await expect(page.getByRole('alert')).toContainText('the disk is gone');
  expect(await records(page)).toEqual(saved);
  await strike(page, 3);
});

test('an engine that crashes is started again on the last move', async ({ page }) => {
  const restarted = page.waitForEvent('worker');
  const [worker] = page.workers();
  const closed = worker.waitForEvent('close');
  await worker.evaluate(() => void setTimeout(() => reportError(new Error('a panic'))));
  await closed;
  await strike(page, 3);
  await restarted;
});

test('a database of a newer version is left untouched, even by a tab that was playing', async ({
  page,
}) => {
  const saved = await records(page);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('bonecrown', 99);
        opening.onsuccess = () => resolve(opening.result.close());
      }),
  );
  await controls(page).strike.click();
  await expectHalt(page, /from a newer version/);
  await page.reload();
  await expectHalt(page, /from a newer version/);
  expect(await records(page)).toEqual(saved);
});

test('a record that is newer, or damaged past mending, is left untouched, and the page says which', async ({
  page,
}) => {
  const profile = await stored(page, 'records', 'get', ['profile', 0, 0]);
  for (const [body, heading, cause] of [
    ['{"version":99,"data":null}', /from a newer version/, 'newer version'],
    ['{"vers', /could not be opened/, 'damaged'],
  ] as const) {
    await stored(page, 'records', 'put', { ...profile, body, checksum: undefined });
    const saved = await records(page);
    await page.reload();
    await expectHalt(page, heading);
    await expect(page.getByRole('main')).toContainText(cause);
    expect(await records(page)).toEqual(saved);
  }
  await stored(page, 'records', 'put', profile);
  await page.reload();
  await expectScreen(page, 'combat');
});

test('a record that is changed or lost is mended from the backup', async ({ page }) => {
  const saved = await records(page);
  const run = await stored(page, 'records', 'get', ['run', 0, 0]);
  await stored(page, 'records', 'put', { ...run, body: run.body.replace('"turn":2', '"turn":3') });
  await stored(page, 'records', 'delete', ['profile', 0, 0]);
  await page.reload();
  await expectTurn(page, 2);
  expect(await records(page)).toEqual(saved);
});

test('a database of the first release gains its checksums and its backup', async ({
  page,
  host,
}) => {
  const saved = await records(page);
  host.replaced.set('blank.html', '<link rel="icon" href="favicon.svg">');
  await page.goto(`${host.url}blank.html`);
  await page.evaluate((records) => {
    indexedDB.deleteDatabase('bonecrown');
    const opening = indexedDB.open('bonecrown', 1);
    opening.onupgradeneeded = () => {
      const keyPath = ['collection', 'id', 'sequence'];
      const store = opening.result.createObjectStore('records', { keyPath });
      for (const { collection, id, sequence, body } of records) {
        store.put({ collection, id, sequence, body });
      }
      for (const name of ['files', 'meta']) opening.result.createObjectStore(name);
    };
    return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
  }, saved);

  await page.goto(host.url);
  await expectTurn(page, 2);
  expect([await records(page), await stored(page, 'backup', 'getAll')]).toEqual([saved, saved]);
});

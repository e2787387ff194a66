import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withChecksum } from './checksum';
import { Saves } from './saves';

const record = (id, body = `run ${id}`) => ({ collection: 'run', id, sequence: 0, body });
const put = (id, body?) => ({ type: 'put', ...record(id, body) });
const store = (saves, ...changes) => saves.store(JSON.stringify(changes));

/** All that is stored, read through a connection of its own. */
async function contents() {
  const database = await openDB('bonecrown');
  const names = await database.getAllKeys('files');
  const texts = await database.getAll('files');
  const stored = {
    version: database.version,
    records: await database.getAll('records'),
    backup: await database.getAll('backup'),
    files: Object.fromEntries(names.map((name, index) => [name, texts[index]])),
    writes: await database.get('meta', 'writes'),
  };
  database.close();
  return stored;
}

/** Has `fail` called in place of the next write of run 2 to the backup. */
function failSecondBackup(fail) {
  const original = IDBObjectStore.prototype.put;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (this.name !== 'backup' || value.id !== 2) return original.call(this, value, key);
    spy.mockRestore();
    return fail(this, value);
  });
}

async function createVersion1(records) {
  const database = await openDB('bonecrown', 1, {
    upgrade(created) {
      created.createObjectStore('records', { keyPath: ['collection', 'id', 'sequence'] });
      for (const name of ['files', 'meta']) created.createObjectStore(name);
    },
  });
  for (const each of records) await database.put('records', each);
  database.close();
}

function throwing(name) {
  return () => {
    throw new DOMException('the disk is gone', name);
  };
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

test('changes are stored in order, each record with a checksum and a copy', async () => {
  const saves = await Saves.open();
  const echo = (text) => ({ type: 'write_echo', text });
  const aside = { type: 'set_echo_aside' };
  await store(saves, put(1), { type: 'drop_records' }, put(2, 'old'), put(2));
  await store(saves, aside, echo('a'), aside, echo('b'), aside, echo('c'));

  const records = [withChecksum(record(2))];
  const files = {
    'echo_save.json': 'c',
    'echo_save.kept-1.json': 'a',
    'echo_save.kept-2.json': 'b',
  };
  expect(await contents()).toEqual({ version: 2, records, backup: records, files, writes: 2 });
  expect(JSON.parse(await saves.read('run', 0, 9))).toEqual(records);
  expect(await saves.readEcho()).toBe('c');
});

test('a record that is lost is restored from the backup as it is read', async () => {
  const saves = await Saves.open();
  await store(saves, put(1));
  const before = await contents();
  await (await openDB('bonecrown')).clear('records');
  await saves.read('run', 1, 1);
  expect(await contents()).toEqual(before);
});

test.each([
  ['throws', throwing('UnknownError'), { message: 'the disk is gone' }],
  [
    'finds no room',
    throwing('QuotaExceededError'),
    { message: expect.stringMatching('no storage') },
  ],
  ['fails later', (backup) => backup.add(record(1)), { name: 'ConstraintError' }],
])('a write that %s stores nothing, says why, and can be made again', async (_, fail, error) => {
  const saves = await Saves.open();
  const before = await contents();
  failSecondBackup(fail);
  await expect(store(saves, put(1), put(2), put(3))).rejects.toMatchObject(error);
  expect(await contents()).toEqual(before);

  await store(saves, put(1), put(2), put(3));
  expect((await contents()).records).toHaveLength(3);
});

test('a tab that is behind another writes nothing', async () => {
  const [first, second] = [await Saves.open(), await Saves.open()];
  await store(first, put(1));
  await expect(store(second, put(2))).rejects.toThrow();
  expect(second.halt?.reason).toBe('other_tab');
  expect((await contents()).records).toHaveLength(1);
});

test('a newer version is not blocked, and its database is then left alone', async () => {
  const saves = await Saves.open();
  (await openDB('bonecrown', 99)).close();
  await expect(store(saves, put(1))).rejects.toThrow();
  expect(saves.halt?.reason).toBe('newer_save');
  expect(await contents()).toMatchObject({ version: 99, records: [] });
});

test('version 1 gains checksums and a backup, or stays as it was if that fails', async () => {
  const old = [record(1), record(2)];
  await createVersion1(old);
  failSecondBackup(throwing('UnknownError'));
  await expect(Saves.open()).rejects.toThrow();
  const untouched = await openDB('bonecrown');
  expect([untouched.version, await untouched.getAll('records')]).toEqual([1, old]);
  untouched.close();

  await Saves.open();
  const records = old.map(withChecksum);
  expect(await contents()).toMatchObject({ version: 2, records, backup: records });
});

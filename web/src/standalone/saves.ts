import type { Storage } from 'virtual:engine';
import { reconcile, withChecksum, type StoredRecord } from './checksum';
import { Database, type Stores } from './database';
import { Halted, type Halt } from './halt';

const ECHO = 'echo_save.json';
/** How many transactions have written to the database. */
const WRITES = 'writes';

type Change =
  | { type: 'put'; collection: string; id: number; sequence: number; body: string }
  | { type: 'drop_records' }
  | { type: 'write_echo'; text: string }
  | { type: 'set_echo_aside' };

type Writable = Stores<'readwrite'>;

async function countWrites({ meta }: Stores<IDBTransactionMode>): Promise<number> {
  return (await meta.get(WRITES)) ?? 0;
}

async function setEchoAside({ files }: Writable): Promise<void> {
  const text = await files.get(ECHO);
  if (text === undefined) return;
  const names = await files.getAllKeys();
  let number = 1;
  while (names.includes(`echo_save.kept-${number}.json`)) number++;
  await files.add(text, `echo_save.kept-${number}.json`);
  await files.delete(ECHO);
}

async function put(record: StoredRecord, { records, backup }: Writable): Promise<void> {
  // `async` turns a `put` that throws into a rejection, so the other store's is still awaited.
  await Promise.all([records, backup].map(async (store) => store.put(record)));
}

async function applyToRecords(change: Change, stores: Writable): Promise<void> {
  if (change.type === 'put') {
    const { collection, id, sequence, body } = change;
    await put(withChecksum({ collection, id, sequence, body }), stores);
  } else if (change.type === 'drop_records') {
    await Promise.all([stores.records.clear(), stores.backup.clear()]);
  }
}

async function applyToFiles(change: Change, stores: Writable): Promise<void> {
  if (change.type === 'write_echo') await stores.files.put(change.text, ECHO);
  else if (change.type === 'set_echo_aside') await setEchoAside(stores);
}

/**
 * Changes to records are queued all at once, and IndexedDB runs them in order. Changes to files go
 * one by one, since setting the echo aside reads before it writes.
 */
async function apply(changes: Change[], stores: Writable): Promise<void> {
  await Promise.all(changes.map((change) => applyToRecords(change, stores)));
  for (const change of changes) await applyToFiles(change, stores);
}

/**
 * The engine's storage. Each transaction first checks that nothing else has written since this
 * one last did, so two tabs cannot undo each other's moves even where there are no locks.
 */
export class Saves implements Omit<Storage, 'fetchRuleset' | 'fetchTranslation'> {
  /** Set once these saves are no longer this tab's to use. */
  halt: Halt | null = null;

  private constructor(
    private readonly database: Database,
    private writes: number,
  ) {}

  /** Writes nothing, so that a player whose storage is full can still export. */
  static async open(): Promise<Saves> {
    const database = new Database();
    return new Saves(database, await database.transact('readonly', countWrites));
  }

  async read(collection: string, first: number, last: number): Promise<string> {
    const keys = IDBKeyRange.bound([collection, first, 0], [collection, last, Infinity]);
    const [records, copies] = await this.#transact('readonly', ({ records, backup }) =>
      Promise.all([records.getAll(keys), backup.getAll(keys)]),
    );
    const { intact, repaired } = reconcile(records, copies);
    if (repaired.length > 0) {
      // If this cannot be stored, the next reading mends them again.
      await this.#transact('readwrite', (stores) =>
        Promise.all(repaired.map((record) => put(record, stores))),
      ).catch(() => {});
    }
    return JSON.stringify(intact);
  }

  readEcho(): Promise<string | undefined> {
    return this.#transact('readonly', ({ files }) => files.get(ECHO));
  }

  async store(changes: string): Promise<void> {
    await this.#transact('readwrite', async (stores) => {
      await apply(JSON.parse(changes), stores);
      await stores.meta.put(this.writes + 1, WRITES);
    });
    this.writes++;
  }

  async #transact<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    work: (stores: Stores<Mode>) => Promise<Value>,
  ): Promise<Value> {
    try {
      return await this.database.transact(mode, async (stores) => {
        if ((await countWrites(stores)) !== this.writes) throw new Halted('other_tab');
        return work(stores);
      });
    } catch (error) {
      if (error instanceof Halted) this.halt = error.halt;
      const isFull = error instanceof Error && error.name === 'QuotaExceededError';
      throw isFull ? new Error('this browser has no storage space left') : error;
    }
  }
}

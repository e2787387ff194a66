import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPObjectStore,
  type IDBPTransaction,
} from 'idb';
import { withChecksum, type StoredRecord } from './checksum';
import { Halted } from './halt';

const NAME = 'bonecrown';
const STORES = ['records', 'backup', 'files', 'meta'] as const;

type StoreName = (typeof STORES)[number];
type RecordKey = [collection: string, id: number, sequence: number];

interface Schema extends DBSchema {
  records: { key: RecordKey; value: StoredRecord };
  backup: { key: RecordKey; value: StoredRecord };
  files: { key: string; value: string };
  meta: { key: string; value: number };
}

type Connection = IDBPDatabase<Schema>;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreName[], Mode>;
type Upgrade = Transaction<'versionchange'>;

export type Stores<Mode extends IDBTransactionMode> = {
  [Name in StoreName]: IDBPObjectStore<Schema, StoreName[], Name, Mode>;
};

async function createStores({ db }: Upgrade): Promise<void> {
  db.createObjectStore('records', { keyPath: ['collection', 'id', 'sequence'] });
  db.createObjectStore('files');
  db.createObjectStore('meta');
}

async function addChecksumsAndBackup(upgrade: Upgrade): Promise<void> {
  const records = upgrade.objectStore('records');
  const backup = upgrade.db.createObjectStore('backup', { keyPath: records.keyPath });
  for await (const cursor of records) {
    const record = withChecksum(cursor.value);
    await cursor.update(record);
    await backup.put(record);
  }
}

/** The database's version is how many of these have been applied. Add to the list; never edit it. */
const MIGRATIONS = [createStores, addChecksumsAndBackup];

/** Runs `work` and waits for the commit. If either fails, the transaction is rolled back. */
async function complete<Value>(
  transaction: Transaction<IDBTransactionMode>,
  work: () => Promise<Value>,
): Promise<Value> {
  // If `work` fails, `done` rejects too and is never awaited.
  transaction.done.catch(() => {});
  try {
    const value = await work();
    await transaction.done;
    return value;
  } catch (error) {
    // When the browser aborts, as on a full disk, requests fail with a bare `AbortError`.
    const cause = transaction.error ?? error;
    abort(transaction);
    throw cause;
  }
}

function abort(transaction: Transaction<IDBTransactionMode>): void {
  try {
    transaction.abort();
  } catch {
    // The browser has aborted it already.
  }
}

async function migrate(upgrade: Upgrade, oldVersion: number): Promise<void> {
  for (const migration of MIGRATIONS.slice(oldVersion)) await migration(upgrade);
}

/** `onlost` is called when the connection has closed, or has to be closed. */
async function connect(onlost: () => void): Promise<Connection> {
  try {
    return await openDB<Schema>(NAME, MIGRATIONS.length, {
      upgrade(_connection, oldVersion, _newVersion, upgrade) {
        // A failed migration is rolled back, which makes `openDB` reject.
        complete(upgrade, () => migrate(upgrade, oldVersion)).catch(() => {});
      },
      // An open connection would keep a newer version, in another tab, waiting.
      blocking: onlost,
      terminated: onlost,
    });
  } catch (error) {
    const isNewer = error instanceof DOMException && error.name === 'VersionError';
    throw isNewer ? new Halted('newer_save') : error;
  }
}

/** The game's IndexedDB. It connects again after any failure, since browsers drop connections. */
export class Database {
  #connection: Connection | null = null;

  /**
   * Resolves once all of `work` is on the disk; if it rejects, none of it is. `work` has to await
   * every request that it makes.
   */
  async transact<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    work: (stores: Stores<Mode>) => Promise<Value>,
  ): Promise<Value> {
    try {
      this.#connection ??= await connect(() => this.#disconnect());
      const transaction = this.#connection.transaction([...STORES], mode, { durability: 'strict' });
      const stores = Object.fromEntries(
        STORES.map((name) => [name, transaction.objectStore(name)]),
      );
      return await complete(transaction, () => work(stores as Stores<Mode>));
    } catch (error) {
      this.#disconnect();
      throw error;
    }
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = null;
  }
}

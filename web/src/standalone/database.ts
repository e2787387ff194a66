import { withChecksum } from './checksum';
import { Halted } from './halt';

const NAME = 'bonecrown';
const STORES = ['records', 'backup', 'files', 'meta'] as const;

export type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

/** The database's version is how many of these have been applied. Add to the list; never edit it. */
const MIGRATIONS: ((database: IDBDatabase, upgrade: IDBTransaction) => void)[] = [
  (database) => {
    database.createObjectStore('records', { keyPath: ['collection', 'id', 'sequence'] });
    database.createObjectStore('files');
    database.createObjectStore('meta');
  },
  (database, upgrade) => {
    const records = upgrade.objectStore('records');
    const backup = database.createObjectStore('backup', { keyPath: records.keyPath });
    const request = records.openCursor();
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor) return;
      const record = withChecksum(cursor.value);
      cursor.update(record);
      backup.put(record);
      cursor.continue();
    };
  },
];

export function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, MIGRATIONS.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    const upgrade = request.transaction as IDBTransaction;
    for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(request.result, upgrade);
  };
  try {
    return await result(request);
  } catch (error) {
    throw request.error?.name === 'VersionError' ? new Halted('newer_save') : error;
  }
}

function finished(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

function abandon(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // The browser has aborted it already.
  }
}

/** The game's IndexedDB. It connects again after any failure, since browsers drop connections. */
export class Database {
  #connection: IDBDatabase | null = null;

  /** Resolves once all of `work` is on the disk; if it rejects, none of it is. */
  async transact<Value>(
    mode: IDBTransactionMode,
    work: (stores: Stores) => Promise<Value>,
  ): Promise<Value> {
    let transaction: IDBTransaction | undefined;
    try {
      const connection = this.#connection ?? (await this.#connect());
      const begun = connection.transaction(STORES, mode, { durability: 'strict' });
      transaction = begun;
      const stores = Object.fromEntries(STORES.map((name) => [name, begun.objectStore(name)]));
      const [value] = await Promise.all([work(stores as Stores), finished(begun)]);
      return value;
    } catch (error) {
      if (transaction) abandon(transaction);
      this.#disconnect();
      throw error;
    }
  }

  async #connect(): Promise<IDBDatabase> {
    const connection = await connect();
    // An open connection would keep a newer version, in another tab, waiting.
    connection.onversionchange = connection.onclose = () => this.#disconnect();
    return (this.#connection = connection);
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = null;
  }
}

import type { Storage } from 'virtual:engine';
import { reconcile, withChecksum, type StoredRecord } from './checksum';
import { Database, result, type Stores } from './database';
import { Halted, type Halt } from './halt';

const ECHO = 'echo_save.json';
/** How many transactions have written to the database. */
const WRITES = 'writes';

type Change =
  | { type: 'put'; collection: string; id: number; sequence: number; body: string }
  | { type: 'drop_records' }
  | { type: 'write_echo'; text: string }
  | { type: 'set_echo_aside' };

async function countWrites({ meta }: Stores): Promise<number> {
  return (await result(meta.get(WRITES))) ?? 0;
}

async function setEchoAside(files: IDBObjectStore): Promise<void> {
  const [text, names] = await Promise.all([result(files.get(ECHO)), result(files.getAllKeys())]);
  if (text === undefined) return;
  let number = 1;
  while (names.includes(`echo_save.kept-${number}.json`)) number++;
  files.add(text, `echo_save.kept-${number}.json`);
  files.delete(ECHO);
}

function put(record: StoredRecord, { records, backup }: Stores): void {
  records.put(record);
  backup.put(record);
}

async function apply(changes: Change[], stores: Stores): Promise<void> {
  const { records, backup, files } = stores;
  for (const change of changes) {
    switch (change.type) {
      case 'put': {
        const { collection, id, sequence, body } = change;
        put(withChecksum({ collection, id, sequence, body }), stores);
        break;
      }
      case 'drop_records':
        records.clear();
        backup.clear();
        break;
      case 'write_echo':
        files.put(change.text, ECHO);
        break;
      case 'set_echo_aside':
        await setEchoAside(files);
        break;
    }
  }
}

/**
 * The engine's storage. Each transaction first checks that nothing else has written since this
 * one last did, so two tabs cannot undo each other's moves even where there are no locks.
 */
export class Saves implements Omit<Storage, 'fetchRuleset'> {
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
      Promise.all([result(records.getAll(keys)), result(backup.getAll(keys))]),
    );
    const { intact, repaired } = reconcile(records, copies);
    if (repaired.length > 0) {
      // If this cannot be stored, the next reading mends them again.
      await this.#transact('readwrite', async (stores) => {
        for (const record of repaired) put(record, stores);
      }).catch(() => {});
    }
    return JSON.stringify(intact);
  }

  readEcho(): Promise<string | undefined> {
    return this.#transact('readonly', ({ files }) => result(files.get(ECHO)));
  }

  async store(changes: string): Promise<void> {
    await this.#transact('readwrite', (stores) => {
      stores.meta.put(this.writes + 1, WRITES);
      return apply(JSON.parse(changes), stores);
    });
    this.writes++;
  }

  async #transact<Value>(
    mode: IDBTransactionMode,
    work: (stores: Stores) => Promise<Value>,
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

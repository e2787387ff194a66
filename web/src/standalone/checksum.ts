import crc32 from 'crc-32';

export interface StoredRecord {
  collection: string;
  id: number;
  sequence: number;
  body: string;
  /** A record with none is taken as it is, so that one can be edited by hand. */
  checksum?: number;
}

function checksumOf({ collection, id, sequence, body }: StoredRecord): number {
  return crc32.str(`${collection} ${id} ${sequence} ${body}`);
}

export function withChecksum(record: StoredRecord): StoredRecord {
  return { ...record, checksum: checksumOf(record) };
}

export function isIntact(record: StoredRecord | undefined): record is StoredRecord {
  if (typeof record?.body !== 'string') return false;
  return record.checksum === undefined || record.checksum === checksumOf(record);
}

/**
 * Makes one list of the records and their copies in the backup, from whichever is intact. `repaired`
 * are those that one of the two lacks, or has damaged.
 */
export function reconcile(
  records: StoredRecord[],
  copies: StoredRecord[],
): { intact: StoredRecord[]; repaired: StoredRecord[] } {
  const keyOf = ({ id, sequence }: StoredRecord): string => `${id} ${sequence}`;
  const originals = new Map(records.map((record) => [keyOf(record), record]));
  const backups = new Map(copies.map((copy) => [keyOf(copy), copy]));
  const intact: StoredRecord[] = [];
  const repaired: StoredRecord[] = [];
  for (const [key, { collection }] of new Map([...originals, ...backups])) {
    const pair = [originals.get(key), backups.get(key)].filter(isIntact);
    if (!pair[0]) throw new Error(`a saved ${collection} record is damaged, as is its backup`);
    intact.push(pair[0]);
    if (pair.length === 1) repaired.push(pair[0]);
  }
  intact.sort((one, other) => one.id - other.id || one.sequence - other.sequence);
  return { intact, repaired };
}

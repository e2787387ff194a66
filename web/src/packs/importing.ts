import type { Reply } from '../generated/protocol';
import type { Session } from '../session/session.svelte';
import { notAnswering } from '../session/transport';
import { t } from '../text/messages';
import { readBytes } from '../util/files';

/** One byte past the game's limit is enough for it to refuse a file. */
const MOST_BYTES_SENT = (4 << 20) + 1;

/** Why a request about packs was refused, a line for each fault. None if it was accepted. */
export function faultsOf(reply: Reply | null): string[] {
  if (!reply) return [notAnswering()];
  return reply.error ? (reply.error.faults ?? [reply.error.message]) : [];
}

async function importPack(session: Session, file: File): Promise<string[]> {
  const bytes = await readBytes(file.slice(0, MOST_BYTES_SENT)).catch(() => null);
  if (!bytes) return [t('packs-unreadable')];
  return faultsOf(await session.trySend({ type: 'import_pack', ...bytes }));
}

/** Returns the faults of those that were refused. They may come in any order. */
export async function importPacks(session: Session, files: File[]): Promise<string[]> {
  const refused: File[] = [];
  const faults: string[] = [];
  for (const file of files) {
    const own = await importPack(session, file);
    if (own.length > 0) refused.push(file);
    faults.push(...own.map((fault) => t('labelled', { label: file.name, value: fault })));
  }
  // One that was refused may have needed one that has come since.
  const mayGoNow = refused.length > 0 && refused.length < files.length;
  return mayGoNow ? importPacks(session, refused) : faults;
}

import type { ReplayInput } from '../generated/protocol';
import type { Session } from '../session/session.svelte';
import { download } from '../util/files';

/** The game refuses a larger replay too; checking here saves reading and sending it. */
export const LARGEST_REPLAY_BYTES = 8 * 1024 * 1024;

/** One that came from a file is on the player's disk already. */
export function canSave(source: ReplayInput): boolean {
  return !('base64' in source);
}

export async function saveReplay(session: Session, source: ReplayInput): Promise<void> {
  if ('text' in source) download('bonecrown-replay.json', source.text);
  if ('run' in source) {
    const file = (await session.ask({ type: 'export_replay', run: source.run }))?.file;
    if (file) download(file.name, file.text);
  }
}

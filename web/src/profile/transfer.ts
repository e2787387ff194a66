import type { OpenedProfile, ProfileInput, ProfileSummary, Reply } from '../generated/protocol';
import type { Session } from '../session/session.svelte';
import { notAnswering } from '../session/transport';
import { t } from '../text/messages';
import { download, readBytes } from '../util/files';

/** In base64 it is well within what one request may hold. */
const PART_BYTES = 1 << 20;

/** Each of these throws an error that the player can be shown. */
export class Transfer {
  constructor(private readonly session: Session) {}

  async export(): Promise<string> {
    const { name, text } = answer(await this.session.tryAsk({ type: 'export_profile' }), 'file');
    download(name, text);
    return name;
  }

  async replaced(): Promise<ProfileSummary[]> {
    return answer(await this.session.tryAsk({ type: 'replaced_profiles' }), 'replaced_profiles');
  }

  /** Has the game check a file. Nothing changes until it is imported. */
  async openFile(file: Blob): Promise<OpenedProfile> {
    let offset = 0;
    do {
      const part = await readBytes(file.slice(offset, offset + PART_BYTES));
      answer(await this.session.tryAsk({ type: 'upload', offset, ...part }), 'ok');
      offset += PART_BYTES;
    } while (offset < file.size);
    return this.open('uploaded');
  }

  async open(file: ProfileInput): Promise<OpenedProfile> {
    return answer(await this.session.tryAsk({ type: 'open_profile', file }), 'opened_profile');
  }

  async import({ id }: OpenedProfile): Promise<void> {
    answer(await this.session.sendInBackground({ type: 'import_profile', id }), 'ok');
  }
}

function answer<Field extends keyof Reply>(
  reply: Reply | null,
  field: Field,
): NonNullable<Reply[Field]> {
  const value = reply?.[field];
  if (!value) throw new Error(reply?.error?.message ?? notAnswering());
  return value;
}

export function describe({
  name,
  runs,
  wins,
}: Pick<ProfileSummary, 'name' | 'runs' | 'wins'>): string {
  return t('profile-summary', { name, runs, wins });
}

import type { Entry } from '../generated/board';
import type { BoardEntry, Standing } from '../generated/protocol';
import type { Session } from '../session/session.svelte';
import { t } from '../text/messages';

export function standingName(standing: Standing): string {
  return t('board-standing', { standing });
}

/** As `titled`, for a public board's entry, whose title comes in English. */
export function titledOnBoard({ name, title }: Entry, session: Session): string {
  return titled({ name, title: title && session.boardName(title) });
}

export function titled({ name, title }: Pick<BoardEntry, 'name' | 'title'>): string {
  return title ? t('board-titled', { name, title }) : name;
}

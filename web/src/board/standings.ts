import type { BoardEntry, Standing } from '../generated/protocol';
import { t } from '../text/messages';

export function standingName(standing: Standing): string {
  return t('board-standing', { standing });
}

export function titled({ name, title }: Pick<BoardEntry, 'name' | 'title'>): string {
  return title ? t('board-titled', { name, title }) : name;
}

import { paragraph, t } from '../text/messages';
import type { BoardError } from './client';

const ADVICE: Partial<Record<BoardError['kind'], () => string>> = {
  // A CORS failure looks the same as a network failure.
  unreachable: () => t('board-advice-unreachable'),
  not_a_board: () => t('board-advice-address'),
};

/** What went wrong, and what the player can do about it. */
export function errorText({ kind, reason }: BoardError): string {
  return paragraph([reason(), ADVICE[kind]?.()]);
}

function nextTry({ kind, waitMs }: BoardError): string {
  if (kind === 'not_a_board') return t('board-retry-never');
  return waitMs ? t('board-retry-when-allowed') : t('board-retry-by-itself');
}

/** Why runs are waiting, and when they will next be tried. */
export function whyWaiting(error: BoardError): string {
  return paragraph([errorText(error), nextTry(error)]);
}

import type { BoardError } from './client';

const ADVICE: Partial<Record<BoardError['kind'], string>> = {
  // A CORS failure looks the same as a network failure.
  unreachable: 'It may be down, you may be offline, or its address may be wrong or have moved.',
  not_a_board: 'Check the board’s address.',
};

/** What went wrong, and what the player can do about it. */
export function errorText({ kind, message }: BoardError): string {
  return `${message} ${ADVICE[kind] ?? ''}`.trim();
}

/** Why runs are waiting, and when they will next be tried. */
export function whyWaiting(error: BoardError): string {
  if (error.kind === 'not_a_board') return `${errorText(error)} Waiting will not mend it.`;
  const when = error.waitMs ? 'as soon as the board allows' : 'by itself, and whenever it starts';
  return `${errorText(error)} The game tries again ${when}.`;
}

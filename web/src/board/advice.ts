import type { Trouble } from './client';

const ADVICE: Partial<Record<Trouble['kind'], string>> = {
  // A browser tells a page nothing of a site that has not allowed it to ask.
  unreachable: 'It may be down, you may be offline, or its address may be wrong or have moved.',
  not_a_board: 'Check the board’s address.',
};

/** What went wrong, and what the player can do about it. */
export function explained({ kind, message }: Trouble): string {
  return `${message} ${ADVICE[kind] ?? ''}`.trim();
}

/** Why runs are waiting, and when they will next be tried. */
export function whyWaiting(trouble: Trouble): string {
  if (trouble.kind === 'not_a_board') return `${explained(trouble)} Waiting will not mend it.`;
  const when = trouble.waitMs ? 'as soon as the board allows' : 'by itself, and whenever it starts';
  return `${explained(trouble)} The game tries again ${when}.`;
}

import type { BoardVerdict, Ranking } from '../generated/protocol';

export type Progress = 'unranked' | 'unsent' | 'waiting' | BoardVerdict['state'];

/** How a run stands with the board at `address`. Another board's receipt counts for nothing there. */
export function progressOf({ unranked, waiting, receipt }: Ranking, address: string): Progress {
  if (waiting) return 'waiting';
  if (receipt?.board === address) return receipt.verdict.state;
  return unranked ? 'unranked' : 'unsent';
}

/** What a list of runs says of each. */
export const MARKS: Partial<Record<Progress, string>> = {
  waiting: 'Waiting to be sent',
  accepted: 'On the board',
  refused: 'Refused by the board',
  dropped: 'No longer on the board',
};

import type { BoardVerdict, Ranking } from '../generated/protocol';
import { t } from '../text/messages';

export type Progress = 'unranked' | 'unsent' | 'waiting' | BoardVerdict['state'];

/** How a run stands with the board at `address`. Another board's receipt counts for nothing there. */
export function progressOf({ unranked, waiting, receipt }: Ranking, address: string): Progress {
  if (waiting) return 'waiting';
  if (receipt?.board === address) return receipt.verdict.state;
  return unranked ? 'unranked' : 'unsent';
}

/** What a list of runs says of each. Nothing of one that was not submitted. */
export function markOf(progress: Progress): string | undefined {
  if (progress === 'unranked' || progress === 'unsent') return undefined;
  return t('board-mark', { progress });
}

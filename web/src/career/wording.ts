import type { Card, RunSummary } from '../generated/protocol';
import { listed } from '../text/format';

export function unlocksLine(unlocks: Card[]): string {
  return listed(unlocks.map(({ name }) => name));
}

/** What set a run apart from a plain one, if anything did. */
export function premiseOf({ daily, challenge, difficulty }: RunSummary): string | null {
  if (challenge) return challenge.name;
  if (daily) return 'Daily';
  return difficulty > 0 ? `Difficulty ${difficulty}` : null;
}

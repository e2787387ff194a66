import type { Card, RunSummary } from '../generated/protocol';
import { listed } from '../text/format';
import { t } from '../text/messages';

export function unlocksLine(unlocks: Card[]): string {
  return listed(unlocks.map(({ name }) => name));
}

/** What set a run apart from a plain one, if anything did. */
export function premiseOf({ daily, challenge, difficulty }: RunSummary): string | null {
  if (challenge) return challenge.name;
  if (daily) return t('career-daily');
  return difficulty > 0 ? t('career-difficulty-level', { level: difficulty }) : null;
}

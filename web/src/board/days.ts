const DAY_MS = 86_400_000;
const DAYS_OFFERED = 30;

/** The days whose lists can be chosen, newest first: the last few, and one other if it is older. */
export function recentDays(today: string, other = today): string[] {
  const recent = Array.from({ length: DAYS_OFFERED }, (_, back) =>
    new Date(Date.parse(today) - back * DAY_MS).toISOString().slice(0, 10),
  );
  return [...new Set([...recent, other])].toSorted().toReversed();
}

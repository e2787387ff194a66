const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });
const percentage = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });
const threeDigits = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  roundingMode: 'trunc',
});
const conjunction = new Intl.ListFormat('en-GB');

const ABBREVIATE_FROM = 100_000;
const SUFFIXES: [size: number, suffix: string][] = [
  [1e15, 'Q'],
  [1e12, 'T'],
  [1e9, 'B'],
  [1e6, 'M'],
  [1e3, 'K'],
];

/** Every digit, grouped: for tooltips and score sheets. */
export function exact(amount: number): string {
  return grouped.format(amount).replace('-', '−');
}

/** At most six characters for any amount in the game, rounded towards zero. */
export function compact(amount: number): string {
  const magnitude = Math.abs(amount);
  const unit = SUFFIXES.find(([size]) => magnitude >= size);
  if (magnitude < ABBREVIATE_FROM || !unit) return exact(amount);
  const [size, suffix] = unit;
  return threeDigits.format(amount / size).replace('-', '−') + suffix;
}

export function signed(amount: number): string {
  return amount < 0 ? compact(amount) : `+${compact(amount)}`;
}

/** A count with its noun: "1 die", "3 dice". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${compact(count)} ${count === 1 ? one : many}`;
}

/** An id as words: `chain_lock` becomes "Chain lock". */
export function humanised(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('_', ' ');
}

/** A share from 0 to 1 as a percentage. */
export function percent(share: number): string {
  return percentage.format(share);
}

/** Words as a list in a sentence: "1, 2 and 5". */
export function listed(words: string[]): string {
  return conjunction.format(words);
}

export function place({ cycle, floor }: { cycle: number; floor: number }): string {
  return cycle > 0 ? `Cycle ${cycle}, floor ${floor}` : `Floor ${floor}`;
}

export function packsLine(packs: { name: string; version: string }[]): string {
  return listed(packs.map(({ name, version }) => `${name} ${version}`));
}

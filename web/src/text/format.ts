import { language } from './language.svelte';

const ABBREVIATE_FROM = 100_000;

/** Makes a formatter once for each language, since making one is slow. */
export function perLanguage<Formatter>(make: (tag: string) => Formatter): () => Formatter {
  const made: Record<string, Formatter> = {};
  return () => (made[language.tag] ??= make(language.tag));
}

function numbers(options: Intl.NumberFormatOptions): (value: number) => string {
  const formatter = perLanguage((tag) => new Intl.NumberFormat(tag, options));
  return (value) => formatter().format(value).replace('-', '−');
}

/** Every digit, grouped: for tooltips and score sheets. */
export const exact = numbers({ maximumFractionDigits: 3 });

/** Always with one decimal place. */
export const tenths = numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** A share from 0 to 1 as a percentage. */
export const percent = numbers({ style: 'percent', maximumFractionDigits: 1 });

/** A figure that is a percentage already. Dividing the largest by 100 would lose a digit. */
export const inPercent = numbers({ style: 'unit', unit: 'percent', maximumFractionDigits: 1 });

export const wholePercent = numbers({ style: 'percent' });

const abbreviated = numbers({
  notation: 'compact',
  maximumSignificantDigits: 3,
  roundingMode: 'trunc',
});

/** A large amount in three digits and a suffix, rounded towards zero. */
export function compact(amount: number): string {
  return Math.abs(amount) < ABBREVIATE_FROM ? exact(amount) : abbreviated(amount);
}

export function signed(amount: number): string {
  return amount < 0 ? compact(amount) : `+${compact(amount)}`;
}

/** English lists have no comma before "and". */
const conjunction = perLanguage((tag) => new Intl.ListFormat(tag === 'en' ? 'en-GB' : tag));

/** Words as a list in a sentence: "1, 2 and 5". */
export function listed(words: string[]): string {
  return conjunction().format(words);
}

const collator = perLanguage((tag) => new Intl.Collator(tag));

/** Orders names as the language's dictionaries do. */
export function byName(one: { name: string }, other: { name: string }): number {
  return collator().compare(one.name, other.name);
}

export function packsLine(packs: { name: string; version: string }[]): string {
  return listed(packs.map(({ name, version }) => `${name} ${version}`));
}

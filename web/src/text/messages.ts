import { FluentNumber, type FluentVariable } from '@fluent/bundle';
import { exact } from './format';
import { language } from './language.svelte';
import { mark, plain } from './marks';

/** A number that picks a plural form by its value, and is written as a marked figure. */
export class Figure extends FluentNumber {
  constructor(
    value: number,
    private readonly write: (value: number) => string,
  ) {
    super(value);
  }

  override toString(): string {
    return mark(this.write(this.value), 'number');
  }
}

/** For a number that is not to be written in full: `figure(damage, compact)`. */
export function figure(value: number, write: (value: number) => string): Figure {
  return new Figure(value, write);
}

/** A boolean selects the variant `[yes]` or `[no]`. */
export type Arguments = Record<string, string | number | boolean | Figure>;

function variable(value: Arguments[string]): FluentVariable {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? figure(value, exact) : value;
}

/** A message with its terms and figures marked, for `RulesText` and the text of a tip. */
export function marked(id: string, args: Arguments = {}): string {
  const entries = Object.entries(args).map(([name, value]) => [name, variable(value)]);
  const variables = Object.fromEntries(entries);
  for (const bundle of language.bundles) {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) continue;

    const errors: Error[] = [];
    const text = bundle.formatPattern(pattern, variables, errors);
    if (errors.length === 0) return text;
  }
  throw new Error(`The message ${id} is missing, or lacks an argument.`);
}

/** A message as plain text. One that the language lacks or gets wrong comes in English. */
export function t(id: string, args?: Arguments): string {
  // eslint-disable-next-line no-restricted-syntax -- Its callers write the id out.
  return plain(marked(id, args));
}

/** Whole sentences as one text, without the empty ones. Chinese puts no space between them. */
export function paragraph(sentences: readonly (string | null | undefined | false)[]): string {
  const written = sentences.filter((sentence) => !!sentence);
  return written.join(t('sentence-separator'));
}

/** Words or phrases with only commas between them. */
export function series(parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter((part) => !!part).join(t('series-separator'));
}

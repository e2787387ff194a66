import type { Codex, Term } from '../generated/protocol';

/** Words that are in nearly every text, and would bury a tooltip in footnotes. */
const EVERYDAY = ['hand', 'chips', 'mult', 'pips', 'block', 'reroll'];
const MOST_FOOTNOTES = 3;

export interface Phrase {
  text: string;
  term?: Term;
}

function escaped(name: string): string {
  return name.replace(/[^\w ]/g, '\\$&');
}

/** The glossary, for finding its terms in any text. */
class Glossary {
  terms: Term[] = $state.raw([]);
  /** Names in which a term is only a word: "Cracked Crown", "Full House". */
  #names: string[] = $state.raw([]);

  /** Longer names come first, so that "Chain Lock" is not read as "Lock". */
  readonly #pattern = $derived.by(() => {
    const names = [...this.terms.map(({ name }) => name), ...this.#names];
    names.sort((one, other) => other.length - one.length);
    return new RegExp(`\\b(${names.map(escaped).join('|')})(?:e?[sd]|med)?\\b`, 'gi');
  });

  learn({ glossary: terms = [], ...chapters }: Partial<Codex>): void {
    this.terms = terms;
    this.#names = Object.values(chapters).flatMap((entries) => entries.map(({ name }) => name));
  }

  /** Splits a text at each term, in any of its plain forms: "Hexes", "tempered". */
  phrases(text: string): Phrase[] {
    if (this.terms.length === 0) return [{ text }];
    const phrases: Phrase[] = [];
    let read = 0;
    for (const { 0: word, 1: stem, index } of text.matchAll(this.#pattern)) {
      const term = this.terms.find(({ name }) => name.toLowerCase() === stem?.toLowerCase());
      phrases.push({ text: text.slice(read, index) }, { text: word, term });
      read = index + word.length;
    }
    return [...phrases, { text: text.slice(read) }].filter((phrase) => phrase.text !== '');
  }

  /** The less familiar terms of a text, but for those that `context` already explains. */
  footnotes(text: string, context = ''): Term[] {
    const terms = this.phrases(text).flatMap(({ term }) => term ?? []);
    return terms
      .filter((term, index) => terms.indexOf(term) === index && !isEveryday(term))
      .filter((term) => !`${text} ${context}`.includes(term.text))
      .slice(0, MOST_FOOTNOTES);
  }
}

export function isEveryday({ id }: Term): boolean {
  return EVERYDAY.includes(id);
}

export const glossary = new Glossary();

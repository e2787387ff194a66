import type { Term } from '../generated/protocol';
import { fragments, plain, type Fragment } from '../text/marks';

/** Words that are in nearly every text, and would bury a tooltip in footnotes. */
const EVERYDAY = ['hand', 'chips', 'mult', 'pips', 'block', 'reroll'];
const MOST_FOOTNOTES = 3;

/** The glossary, which explains the terms that a text has marked. */
class Glossary {
  terms: Term[] = $state.raw([]);

  termOf({ kinds }: Fragment): Term | undefined {
    return kinds.flatMap((kind) => this.terms.find(({ id }) => id === kind) ?? [])[0];
  }

  /** The less familiar terms of a text, but for those that `context` already explains. */
  footnotes(text: string, context = ''): Term[] {
    const terms = fragments(text).flatMap((fragment) => this.termOf(fragment) ?? []);
    const explained = plain(`${text} ${context}`);
    return terms
      .filter((term, index) => terms.indexOf(term) === index && !isEveryday(term))
      .filter((term) => !explained.includes(plain(term.text)))
      .slice(0, MOST_FOOTNOTES);
  }
}

export function isEveryday({ id }: Term): boolean {
  return EVERYDAY.includes(id);
}

export const glossary = new Glossary();

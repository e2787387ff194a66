// Rules text marks its terms and figures with Unicode's annotation characters: an anchor, the
// words, a separator, what they are, and a terminator. Marks may lie inside one another.
const [ANCHOR, SEPARATOR, TERMINATOR] = ['\ufff9', '\ufffa', '\ufffb'];
const DELIMITER = /(\ufff9|\ufffa\w*\ufffb)/;
const FIGURE = /(\ufff9[^\ufff9\ufffa]*\ufffa(?:number|factor)\ufffb)/;

export interface Fragment {
  text: string;
  /** Of the marks that it lies in, innermost first: `number`, `factor` or a glossary id. */
  kinds: string[];
}

export function mark(text: string, kind: string): string {
  return `${ANCHOR}${text}${SEPARATOR}${kind}${TERMINATOR}`;
}

/** A Fluent file writes a mark as a tag: `<burn>Burn</burn>`. */
export function tagsToMarks(source: string): string {
  return source.replace(/<\w+>/g, ANCHOR).replace(/<\/(\w+)>/g, `${SEPARATOR}$1${TERMINATOR}`);
}

/** For all that is not drawn by `RulesText`: labels, speech and searches. */
export function plain(text: string): string {
  return text.replace(new RegExp(DELIMITER, 'g'), '');
}

export function fragments(text: string): Fragment[] {
  const found: Fragment[] = [];
  const starts: number[] = [];
  for (const part of text.split(DELIMITER)) {
    if (part === ANCHOR) {
      starts.push(found.length);
    } else if (part.startsWith(SEPARATOR)) {
      const inside = found.slice(starts.pop() ?? found.length);
      for (const fragment of inside) fragment.kinds.push(part.slice(1, -1));
    } else if (part !== '') {
      found.push({ text: part, kinds: [] });
    }
  }
  return found;
}

/** Two versions of a text as one, such as "Deal 5 → 7 damage"; side by side if their words differ. */
export function withChanges(before: string, after: string): string {
  const [old, next] = [before.split(FIGURE), after.split(FIGURE)];
  const hasSameWords =
    old.length === next.length &&
    old.every((part, index) => index % 2 === 1 || part === next[index]);
  if (!hasSameWords) return `${before}\n→ ${after}`;
  return old
    .map((part, index) => (part === next[index] ? part : `${part} → ${next[index]}`))
    .join('');
}

export interface Fragment {
  text: string;
  tone: 'plain' | 'number' | 'chips' | 'mult';
}

const FIGURE = /([+−×]?\d+(?:[.,]\d+)*%?(?: chips?\b| mult\b)?)/i;

function toneOf(figure: string): Fragment['tone'] {
  if (/chips?$/i.test(figure)) return 'chips';
  return /^×|mult$/i.test(figure) ? 'mult' : 'number';
}

/** Splits rules text so that its figures can be coloured as the scoring display colours them. */
export function fragments(text: string): Fragment[] {
  return text
    .split(FIGURE)
    .map((part, index): Fragment => ({ text: part, tone: index % 2 ? toneOf(part) : 'plain' }))
    .filter((fragment) => fragment.text !== '');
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

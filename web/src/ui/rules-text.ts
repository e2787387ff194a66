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

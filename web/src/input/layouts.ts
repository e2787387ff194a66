type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** What a US keyboard has at these places, without and with Shift. */
const SIGNS: Record<string, [string, string] | undefined> = {
  Comma: [',', '<'],
  Slash: ['/', '?'],
  BracketLeft: ['[', '{'],
  BracketRight: [']', '}'],
};

function atSamePlace({ key, code, shiftKey }: Press): string | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return shiftKey ? undefined : digit;
  // A Latin layout has every letter somewhere, and its keys go by what is printed on them.
  if (/^[ -~]$/.test(key)) return undefined;
  return /^Key([A-Z])$/.exec(code)?.[1] ?? SIGNS[code]?.[Number(shiftKey)];
}

/**
 * What a press may stand for, in lower case and likeliest first: what it types, and then what a US
 * keyboard has there, for a layout with no Latin letters or with its digits on Shift.
 */
export function meaningsOf(press: Press): string[] {
  const meanings = [press.key, atSamePlace(press) ?? press.key];
  return [...new Set(meanings.map((key) => key.toLowerCase()))];
}

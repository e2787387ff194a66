import type { AfflictionView, StatusView } from '../../generated/protocol';
import { counted, exact } from '../../text/format';

export function healthLine(hp: number, maxHp: number, block: number): string {
  return `${exact(hp)} of ${exact(maxHp)} HP${block > 0 ? `, ${exact(block)} block` : ''}.`;
}

export function statusLines(statuses: StatusView[]): string[] {
  return statuses
    .filter(({ stacks }) => stacks > 0)
    .map(({ name, stacks, text }) => `${name} ${exact(stacks)}: ${text}`);
}

export function afflictionTitle({ name, subject }: AfflictionView): string {
  return subject ? `${name}: ${subject}` : name;
}

export function afflictionLine(affliction: AfflictionView): string {
  return `${afflictionTitle(affliction)}, ${counted(affliction.turns, 'turn')}: ${affliction.text}`;
}

/** The lines that have anything to say, one under another. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

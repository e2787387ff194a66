import type { AfflictionView, StatusView } from '../../generated/protocol';
import { mark } from '../../text/marks';
import { marked, t } from '../../text/messages';

export function healthLine(hp: number, maxHp: number, block: number): string {
  if (block > 0) return marked('combat-health-and-block', { hp, max: maxHp, block });
  return marked('combat-health', { hp, max: maxHp });
}

export function statusLines(statuses: StatusView[]): string[] {
  return statuses
    .filter(({ stacks }) => stacks > 0)
    .map(({ status, name, stacks, text }) =>
      marked('combat-status', { name: mark(name, status), stacks, text }),
    );
}

export function afflictionTitle({ name, subject }: AfflictionView): string {
  return subject ? t('labelled', { label: name, value: subject }) : name;
}

export function afflictionLine(affliction: AfflictionView): string {
  const { kind, turns, text } = affliction;
  return marked('combat-affliction', {
    name: mark(afflictionTitle(affliction), kind),
    turns,
    text,
  });
}

export function cardLine({ name, text }: { name: string; text: string }): string {
  return marked('labelled', { label: name, value: text });
}

/** The lines that have anything to say, one under another. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

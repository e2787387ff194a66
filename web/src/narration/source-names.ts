import type { Codex, Source } from '../generated/protocol';
import { mark } from '../text/marks';
import { sourceName } from '../ui/codex-lookup';

/** A source's name, marked if it is a term of the glossary. */
export function markedName(codex: Codex | null, source: Source): string {
  const name = sourceName(codex, source);
  return source.kind === 'term' ? mark(name, source.id) : name;
}

export function isSameSource(one: Source, other: Source): boolean {
  return one.kind === other.kind && one.id === other.id;
}

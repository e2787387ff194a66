import type { HallEntryView } from '../generated/protocol';

export function originOf({ origin, generation }: HallEntryView): string {
  if (origin.kind !== 'won' && generation !== null)
    return `A copy of your Generation ${generation}`;
  switch (origin.kind) {
    case 'won':
      return `Generation ${origin.generation}`;
    case 'imported':
      return 'Imported';
    case 'found':
      return 'Found on the throne';
  }
}

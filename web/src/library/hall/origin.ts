import type { HallEntryView } from '../../generated/protocol';

export function originOf({ origin }: HallEntryView): string {
  switch (origin.kind) {
    case 'won':
      return `Generation ${origin.generation}`;
    case 'imported':
      return 'Imported';
    case 'found':
      return 'Found on the throne';
  }
}

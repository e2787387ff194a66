import type { HallEntryView } from '../generated/protocol';
import { t } from '../text/messages';

export function originOf({ origin, generation }: HallEntryView): string {
  if (origin.kind !== 'won' && generation !== null) return t('echoes-origin-copy', { generation });
  switch (origin.kind) {
    case 'won':
      return t('echoes-origin-won', { generation: origin.generation });
    case 'imported':
      return t('echoes-origin-imported');
    case 'found':
      return t('echoes-origin-found');
  }
}

import { t } from '../text/messages';

const NAMES: Record<string, () => string> = {
  ' ': () => t('input-key-space'),
  Enter: () => t('input-key-enter'),
  Escape: () => t('input-key-escape'),
  Tab: () => t('input-key-tab'),
  Home: () => t('input-key-home'),
  End: () => t('input-key-end'),
  PageUp: () => t('input-key-page-up'),
  PageDown: () => t('input-key-page-down'),
  ArrowUp: () => '↑',
  ArrowDown: () => '↓',
  ArrowLeft: () => '←',
  ArrowRight: () => '→',
};

/** What is printed on a key, from its `KeyboardEvent.key`. */
export function keyName(key: string): string {
  return NAMES[key]?.() ?? (key.length === 1 ? key.toUpperCase() : key);
}

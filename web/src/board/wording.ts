// A board speaks English, but for one entry that it is asked to translate.
// In any other language, its sentences are rebuilt from codes and figures.
import type { Entry, SharedEcho } from '../generated/board';
import { language } from '../text/language.svelte';
import { t } from '../text/messages';

function isEnglish(): boolean {
  return language.tag === 'en';
}

/** With an unknown code, or none as on an old receipt, it quotes the board's message. */
export function refusalText({ code, message }: { code?: string | null; message: string }): string {
  return isEnglish() ? message : t('board-refusal', { code: code ?? '', message });
}

/** For a board that lacks the language. The figures tell where a run ended, but not what ended it. */
export function epitaphOf(
  { won, cycle, cycles_cleared, floor }: Entry,
  sent: string,
  lang: string,
): string {
  if (lang === language.tag) return sent;
  if (cycle === 0) return won ? t('board-epitaph-won') : t('board-epitaph-floor', { floor });
  if (cycles_cleared >= cycle) return t('board-epitaph-retired', { cycle });
  return t('board-epitaph-cycle', { cycle, floor });
}

export function echoName(echo: SharedEcho, owner: string): string {
  return isEnglish() ? echo.name : t('board-echo-name', { name: owner });
}

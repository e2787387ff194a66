<!-- @component Has the game's text follow the page's language. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Session } from '../session/session.svelte';
  import { language } from '../text/language.svelte';
  import { t } from '../text/messages';
  import { toasts } from '../ui/toasts.svelte';

  const { sessions }: { sessions: Session[] } = $props();

  const isBehind = (session: Session): boolean =>
    session.language !== language.tag && !session.waiting && !session.unreachable;

  $effect(() => {
    for (const session of sessions.filter(isBehind)) untrack(() => void session.retranslate());
  });

  $effect(() => {
    const missing = language.unavailable;
    if (missing) untrack(() => toasts.warn(t('language-unavailable', { name: missing.name })));
  });
</script>

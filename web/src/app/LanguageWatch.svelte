<!-- @component Has the game's text follow the page's language. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Session } from '../session/session.svelte';
  import { language } from '../text/language.svelte';
  import { t } from '../text/messages';
  import { toasts } from '../ui/toasts.svelte';

  const { sessions }: { sessions: Session[] } = $props();

  let shown = language.tag;

  $effect(() => {
    if (language.tag === shown) return;

    shown = language.tag;
    untrack(() => sessions.forEach((session) => void session.retranslate()));
  });

  $effect(() => {
    const missing = language.unavailable;
    if (missing) untrack(() => toasts.warn(t('language-unavailable', { name: missing.name })));
  });
</script>

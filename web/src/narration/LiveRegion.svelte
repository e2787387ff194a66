<!-- @component The one region in which a screen reader hears the game. -->
<script lang="ts">
  import { t } from '../text/messages';
  import type { Narrator } from './narrator.svelte';

  const { narrator }: { narrator: Narrator } = $props();
</script>

<div class="visually-hidden" role="log" aria-live="polite" aria-label={t('narration-region')}>
  {#each narrator.spoken as speech (speech)}<p>{speech.text}</p>{/each}
</div>

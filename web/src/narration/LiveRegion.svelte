<!-- @component The one region in which a screen reader hears the game. -->
<script lang="ts">
  import { useSession } from '../session/session.svelte';

  const { narrator } = useSession();
</script>

<div class="visually-hidden" role="log" aria-live="polite" aria-label="Narration">
  {#each narrator.spoken as speech (speech)}<p>{speech.text}</p>{/each}
</div>

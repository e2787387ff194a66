<!-- @component A field of `Filters` that picks a difficulty. Rules with no ladder have none. -->
<script lang="ts">
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';

  interface Props {
    /** None stands for every level. */
    level: number | undefined;
    offersAll?: boolean;
  }

  let { level = $bindable(), offersAll = false }: Props = $props();
  const session = useSession();
  const top = $derived(session.codex?.difficulties.length ?? 0);
</script>

{#if top > 0}
  <label>
    <span class="caps">{t('career-difficulty')}</span>
    <select bind:value={() => level ?? 'all', (it) => (level = it === 'all' ? undefined : it)}>
      {#if offersAll}<option value="all">{t('career-difficulty-all')}</option>{/if}
      {#each { length: top + 1 }, value (value)}<option {value}>{value}</option>{/each}
    </select>
  </label>
{/if}

<script lang="ts">
  import { language } from '../text/language.svelte';
  import { t } from '../text/messages';

  const id = $props.id();
  const credit = $derived(t('language-credit'));
</script>

<label for={id}>{t('language-setting')}</label>
<div>
  <select
    {id}
    value={language.offered.some(({ tag }) => tag === language.chosen.current)
      ? language.chosen.current
      : ''}
    onchange={({ currentTarget }) => language.choose(currentTarget.value)}
  >
    <option value="">{t('language-of-browser')}</option>
    {#each language.offered as { tag, name } (tag)}
      <option value={tag} lang={tag}>{name}</option>
    {/each}
  </select>
  {#if credit}<small class="flavour">{credit}</small>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.2rem;
  }
</style>

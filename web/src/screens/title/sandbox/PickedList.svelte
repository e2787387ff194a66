<!-- @component A short list of content that is added to from a menu. An entry may come twice. -->
<script lang="ts">
  import { byName } from '../../../text/format';
  import { t } from '../../../text/messages';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    kind: 'relic' | 'enemy';
    choices: { id: string; name: string }[];
    picked: string[];
  }

  let { kind, choices, picked = $bindable() }: Props = $props();

  const sorted = $derived(choices.toSorted(byName));
  let chosen = $derived(choices.at(-1)?.id);

  function nameOf(id: string): string {
    return choices.find((choice) => choice.id === id)?.name ?? id;
  }
</script>

<div>
  <select aria-label={t('title-sandbox-choice', { kind })} bind:value={chosen}>
    {#each sorted as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <Button onclick={() => chosen && (picked = [...picked, chosen])}>
    {t('title-sandbox-add', { kind })}
  </Button>
  {#each picked as id, position (position)}
    <Button
      aria-label={t('title-sandbox-take-out', { name: nameOf(id) })}
      onclick={() => (picked = picked.toSpliced(position, 1))}
    >
      {nameOf(id)} ×
    </Button>
  {/each}
</div>

<style>
  div {
    --button-padding: 0.7rem;
    --button-text: 0.95rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  select {
    width: 13rem;
    height: 2.95rem;
  }
</style>

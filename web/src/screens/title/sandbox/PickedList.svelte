<!-- @component A short list of content that is added to from a menu. An entry may come twice. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';

  interface Props {
    /** Such as "relic". */
    noun: string;
    choices: { id: string; name: string }[];
    picked: string[];
  }

  let { noun, choices, picked = $bindable() }: Props = $props();

  const sorted = $derived(choices.toSorted((one, other) => one.name.localeCompare(other.name)));
  let chosen = $derived(choices.at(-1)?.id);

  function nameOf(id: string): string {
    return choices.find((choice) => choice.id === id)?.name ?? id;
  }
</script>

<div>
  <select aria-label="The {noun} to add" bind:value={chosen}>
    {#each sorted as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <Button onclick={() => chosen && (picked = [...picked, chosen])}>Add {noun}</Button>
  {#each picked as id, position (position)}
    <Button
      aria-label="Take out {nameOf(id)}"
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

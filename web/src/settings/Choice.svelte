<!-- @component One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    values: readonly Value[];
    caption: (value: Value) => string;
    chosen: Value;
  }

  let { label, values, caption, chosen = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<span {id}>{label}</span>
<div role="radiogroup" aria-labelledby={id}>
  {#each values as value (value)}
    <label><input type="radio" name={id} {value} bind:group={chosen} />{caption(value)}</label>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.25rem;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.6rem;
    padding: 0 0.4rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background: #1a1521;
  }

  label:has(:checked) {
    border-color: #ffe9a8;
    background: var(--gold);
    color: #241505;
    font-weight: 800;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
</style>

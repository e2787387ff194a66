<script lang="ts">
  interface Props {
    label: string;
    /** What it does, in a few words. */
    note: string;
    on: boolean;
  }

  let { label, note, on = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<label>
  <input type="checkbox" aria-label={label} aria-describedby={id} bind:checked={on} />
  <span>{label}<small {id}>{note}</small></span>
</label>

<style>
  label {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    min-height: 2.6rem;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.7rem;
    height: 1.7rem;
    margin: 0;
    cursor: pointer;
  }
  small {
    display: block;
    color: var(--text-dim);
    font-size: 0.9em;
    line-height: 1.1;
  }
</style>

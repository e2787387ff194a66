<!-- @component A dialog over the whole window, open for as long as it is mounted. `--rows` lays it out. -->
<script lang="ts">
  import type { HTMLDialogAttributes } from 'svelte/elements';
  import { layer } from '../input/layers.svelte';

  interface Props extends HTMLDialogAttributes {
    onclose: () => void;
  }

  const { children, onclose, ...attributes }: Props = $props();

  function open(dialog: HTMLDialogElement): void {
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-start]')?.focus();
  }
</script>

<dialog {...attributes} {onclose} {@attach open} {@attach layer(() => onclose())}>
  {@render children?.()}
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template: var(--rows) / minmax(0, 1fr);
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    overflow: clip;
    border: 0;
    background: var(--ground, var(--night));
    color: inherit;
  }
</style>

<!-- @component Draws the passing notices, as a popover so that they stand above dialogs too. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import { toasts } from './toasts.svelte';

  let layer: HTMLElement;

  /** Of popovers and dialogs, the last to be shown is in front. */
  function raise(): void {
    if (toasts.shown.length === 0) return;
    layer.hidePopover();
    layer.showPopover();
  }

  $effect(raise);
</script>

<svelte:document ontogglecapture={({ target }) => target instanceof HTMLDialogElement && raise()} />

<div class="toasts" role="status" popover="manual" bind:this={layer}>
  {#each toasts.shown as toast (toast)}
    {const warning = $derived(toast.tone === 'warning')}
    <p class={{ warning }}>
      <span class="icon">
        <Icon
          name={toast.icon ?? (warning ? icons.warning : icons.spark)}
          tint={warning ? 'ember' : 'gold'}
        />
      </span>
      <span>
        {#if toast.title}<b>{toast.title}</b>{/if}
        {toast.text}
      </span>
    </p>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: 4rem 0.5rem auto;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    width: auto;
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    pointer-events: none;
  }

  p {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    max-width: 30rem;
    padding: 0.5rem 1rem;
    border: 1px solid var(--gold-deep);
    border-radius: 0.3rem;
    background: var(--panel);
    box-shadow: 0 0.4rem 1.2rem #000;
    animation: drop 0.2s ease-out;
  }

  .warning {
    border-color: var(--harm);
  }
  .icon {
    display: grid;
    font-size: 1.6rem;
  }
  b {
    display: block;
    color: var(--gold);
  }

  @keyframes drop {
    from {
      transform: translateY(-0.8rem);
      opacity: 0;
    }
  }
</style>

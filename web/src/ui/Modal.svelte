<!-- @component A dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Panel from './Panel.svelte';

  interface Props {
    title: string;
    /** Called on Escape and on a click outside. */
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, onclose, children, actions }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // Content long enough to scroll would take the focus ahead of the controls in it.
    dialog.querySelector<HTMLElement>('.content:focus button:enabled')?.focus();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }
</script>

<dialog
  aria-labelledby={id}
  {onclose}
  onclick={(event) => event.target === event.currentTarget && onclose()}
  {@attach open}
>
  <Panel>
    <h2 {id}>{title}</h2>
    <div class="content">{@render children()}</div>
    {#if actions}<footer>{@render actions()}</footer>{/if}
  </Panel>
</dialog>

<style>
  dialog {
    width: var(--modal-width, 30rem);
    max-width: calc(100vw - 1rem);
    max-height: none;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    animation: rise 0.15s ease-out;
  }

  dialog::backdrop {
    background: #050308c4;
  }

  h2 {
    font-size: 1.5rem;
    text-align: center;
  }

  .content {
    max-height: calc(100dvh - 12rem);
    margin: 0.4rem -0.5rem 0;
    padding: 0.5rem;
    overflow-y: auto;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
    justify-content: center;
    margin-top: 0.7rem;
  }

  @keyframes rise {
    from {
      transform: translateY(0.8rem);
      opacity: 0;
    }
  }
</style>

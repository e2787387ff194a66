<!-- @component A dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { doublePress, PICKING_KEYS } from '../input/double-press.svelte';
  import { layer } from '../input/layers.svelte';
  import Panel from './Panel.svelte';

  interface Props {
    title: string;
    /** Called on Escape, on the browser's Back and on a click outside. */
    onclose: () => void;
    /** What stays in sight above the content. */
    header?: Snippet;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, onclose, header, children, actions }: Props = $props();
  const id = $props.id();
  const FIRST_CONTROL = `:is(button, input, select, textarea):enabled:not([readonly], [tabindex='-1'], [type='radio']:not(:checked))`;

  let content: HTMLElement;

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    // Content with no control of its own can only be scrolled from the keyboard if it takes the focus.
    const isOnlyText = !content.querySelector('button:enabled, input, select, textarea');
    content.tabIndex = isOnlyText ? 0 : -1;
    dialog.showModal();
    const start =
      dialog.querySelector<HTMLElement>('[data-start]') ??
      dialog.querySelector<HTMLElement>(FIRST_CONTROL);
    const isLongRead = isOnlyText && !header && content.scrollHeight > content.clientHeight;
    (isLongRead ? content : start)?.focus();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }

  /** Guards against a double press when one button replaces another, as Withdraw replaces Send. */
  function guardChanges(footer: HTMLElement): () => void {
    const observer = new MutationObserver(() => doublePress.guard(PICKING_KEYS));
    observer.observe(footer, { childList: true });
    return () => observer.disconnect();
  }
</script>

<dialog
  aria-labelledby={id}
  {onclose}
  onclick={(event) => event.target === event.currentTarget && onclose()}
  {@attach open}
  {@attach layer(() => onclose())}
>
  <Panel>
    <h2 {id}>{title}</h2>
    {@render header?.()}
    <div class="content" bind:this={content}>{@render children()}</div>
    {#if actions}<footer {@attach guardChanges}>{@render actions()}</footer>{/if}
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
    font-size: calc(1.05rem * var(--text-scale));
    animation: rise 0.15s ease-out;
  }

  dialog > :global(.panel) {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 1.5rem);
  }

  dialog::backdrop {
    background: #050308c4;
  }

  h2 {
    font-size: 1.45em;
    text-align: center;
  }

  .content {
    flex: 1 1 var(--modal-height, auto);
    min-height: 0;
    outline-offset: -0.15rem;
    margin: 0.4rem -0.5rem 0;
    padding: 0.5rem;
    position: relative;
    overflow-y: auto;
  }

  footer {
    --button-text: calc(1.05rem * var(--text-scale));
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
    justify-content: center;
    margin-top: 0.7rem;
  }

  @media (orientation: portrait) {
    dialog {
      --panel-padding: 1rem 0.9rem;
    }
    footer {
      --button-padding: 0.7rem;
      --button-text: 1rem;
      gap: 0.5rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    dialog {
      --panel-padding: 0.7rem 1rem;
    }
    dialog > :global(.panel) {
      max-height: calc(100dvh - 0.6rem);
    }
  }

  @keyframes rise {
    from {
      transform: translateY(0.8rem);
      opacity: 0;
    }
  }
</style>

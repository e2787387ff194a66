<!-- @component A full window in a dim hall: content that may scroll, above buttons that never do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Backdrop from '../art/scenery/Backdrop.svelte';
  import type { HallId } from '../art/scenery/halls';

  interface Props {
    hall: HallId;
    children: Snippet;
    actions: Snippet;
  }

  const { hall, children, actions }: Props = $props();
</script>

<div class="scene">
  <Backdrop {hall} dimmed />
  <div class="scroll"><div class="content">{@render children()}</div></div>
  <footer>{@render actions()}</footer>
</div>

<style>
  .scene {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    isolation: isolate;
  }

  .scroll {
    display: grid;
    overflow: hidden auto;
  }

  .content {
    width: min(100%, 79rem);
    margin: auto;
    padding: 0.8rem;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1rem;
    justify-content: center;
    padding: 0.7rem 0.8rem 0.9rem;
    border-top: 1px solid var(--gold-dim);
    background: #0b090ee6;
  }

  @media (orientation: portrait) {
    footer {
      --button-padding: 0.7rem;
    }
    footer > :global(button) {
      flex: auto;
    }
  }
</style>

<!-- @component A full window in a dim hall: content that may scroll, above buttons that never do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import FadeIn from '../../art/scenery/FadeIn.svelte';
  import type { HallId } from '../../art/scenery/halls';
  import Particles from '../../art/scenery/Particles.svelte';
  import type { Tint } from '../../art/tints';

  interface Props {
    hall: HallId;
    cycle: number;
    /** The colour of what falls through the air: gold for a triumph, ash for a loss. */
    dust: Tint;
    children: Snippet;
    actions: Snippet;
  }

  const { hall, cycle, dust, children, actions }: Props = $props();
</script>

<div class="scene">
  <Backdrop {hall} {cycle} dimmed />
  <div class="dust"><Particles tint={dust} count={10} falling /></div>
  <div class="scroll"><div class="content">{@render children()}</div></div>
  <footer>{@render actions()}</footer>
  <FadeIn />
</div>

<style>
  .scene {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    isolation: isolate;
  }

  .dust {
    position: absolute;
    z-index: -1;
    inset: 0 30% 50%;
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

  @media (orientation: landscape) and (max-height: 500px) {
    footer {
      --button-padding: 0.6rem;
      --button-text: 0.95rem;
      gap: 0.5rem;
      padding-block: 0.4rem 0.5rem;
    }
  }
</style>

<!-- @component A room with no fight: its scene on one side, its title and choices on the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Banner from '../../ui/Banner.svelte';

  interface Props {
    title: string;
    story?: string;
    scene: Snippet;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, story, scene, children, actions }: Props = $props();
</script>

<section>
  <div class="scene">{@render scene()}</div>
  <header>
    <Banner>{title}</Banner>
    {#if story}<p aria-live="polite">{story}</p>{/if}
  </header>
  <div class="choices">{@render children()}</div>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template:
      'scene .' 1fr 'scene title' auto 'scene choices' minmax(0, max-content)
      'scene actions' auto 'scene .' 1fr / minmax(0, 40rem) var(--choices-width, 44rem);
    justify-content: center;
    padding: 0.4rem 1.2rem 0.4rem 0;
  }

  .scene {
    grid-area: scene;
  }

  header {
    --banner-size: 2.1rem;
    display: grid;
    grid-area: title;
    gap: 0.3rem;
    padding: 0.2rem 0.6rem;
    background: radial-gradient(closest-side, #0b090ecc 50%, transparent);
    text-align: center;
  }
  p {
    color: #e4d9c4;
    font-size: calc(1.2rem * var(--text-scale));
    font-style: italic;
    text-shadow: var(--lift);
    text-wrap: balance;
  }

  .choices {
    display: grid;
    grid-area: choices;
    grid-auto-rows: max-content;
    gap: 0.8rem;
    padding: 0.6rem;
    overflow: hidden auto;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    gap: 0.8rem;
    justify-content: center;
    padding: 0.3rem 0.6rem 0.5rem;
  }

  @media (orientation: portrait) {
    section {
      grid-template:
        'scene' minmax(var(--scene-height, 12rem), 1fr) 'title' auto
        'choices' minmax(0, max-content) 'actions' auto / minmax(0, 34rem);
      padding: 0 0 0.4rem;
    }
    header {
      --banner-size: 1.55rem;
    }
    p {
      font-size: calc(1.05rem * var(--text-scale));
    }
    /* The fade shows that a long list goes on. */
    .choices {
      gap: 0.5rem;
      padding-bottom: 1.4rem;
      mask: linear-gradient(0deg, transparent, #000 1.4rem);
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    section {
      padding-block: 0.1rem;
    }
    header {
      --banner-size: 1.55rem;
      gap: 0;
    }
    p {
      font-size: calc(1.05rem * var(--text-scale));
    }
    .choices {
      gap: 0.5rem;
    }
  }
</style>

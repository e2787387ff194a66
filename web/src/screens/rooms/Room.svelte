<!-- @component A room with no fight: its centrepiece and story on one side, its choices on the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    story?: string;
    centrepiece: Snippet;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, story, centrepiece, children, actions }: Props = $props();
</script>

<section>
  <header>
    <div class="centrepiece">{@render centrepiece()}</div>
    <h1>{title}</h1>
    {#if story}<p class="flavour">{story}</p>{/if}
  </header>
  <div class="choices">{@render children()}</div>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template:
      'scene .' 1fr 'scene choices' minmax(0, max-content)
      'scene actions' auto 'scene .' 1fr / 25rem var(--choices-width, 46rem);
    column-gap: 2.5rem;
    justify-content: center;
    padding: 0.6rem 0;
  }

  header {
    display: grid;
    grid-area: scene;
    gap: 0.7rem;
    place-content: center;
    justify-items: center;
    text-align: center;
  }
  .centrepiece {
    font-size: 19rem;
  }
  h1 {
    font-size: 2.2rem;
  }
  p {
    color: #d9cdb8;
    font-size: 1.2rem;
    text-shadow: var(--lift);
  }

  .choices {
    display: grid;
    grid-area: choices;
    grid-auto-rows: max-content;
    gap: 0.8rem;
    padding: 0.6rem;
    overflow-y: auto;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    gap: 0.8rem;
    justify-content: center;
    padding: 0.6rem;
  }

  @media (orientation: portrait) {
    section {
      grid-template: 'scene' 1fr 'choices' minmax(0, max-content) 'actions' auto / minmax(0, 34rem);
    }
    header {
      gap: 0.3rem;
      padding: 0 1rem;
    }
    .centrepiece {
      font-size: var(--centrepiece-size, 12rem);
    }
    h1 {
      font-size: 1.6rem;
    }
    p {
      font-size: 1.05rem;
    }
    /* The fade shows that a long list goes on. */
    .choices {
      gap: 0.5rem;
      padding-bottom: 1.6rem;
      mask: linear-gradient(0deg, transparent, #000 1.6rem);
    }
  }
</style>

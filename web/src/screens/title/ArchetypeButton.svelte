<!-- @component The button for one archetype. Its figure kneels, and stands once chosen. -->
<script lang="ts">
  import HeroFigure from '../../art/HeroFigure.svelte';
  import type { ArchetypeEntry } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { t } from '../../text/messages';
  import KeyCap from '../../ui/KeyCap.svelte';

  interface Props {
    archetype: ArchetypeEntry;
    key: string;
    chosen: boolean;
    onchoose: () => void;
  }

  const { archetype, key, chosen, onchoose }: Props = $props();
</script>

<button
  type="button"
  data-tint={archetype.tint}
  aria-pressed={chosen}
  onclick={onchoose}
  {@attach shortcut(key, t('title-choose-hero'))}
>
  <span class="niche" aria-hidden="true">
    <span class="figure">
      <HeroFigure {archetype} posture={chosen ? 'standing' : 'kneeling'} />
    </span>
  </span>
  <span class="plinth"><span class="name">{archetype.name}</span> <KeyCap {key} /></span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 0;
    padding: 0 0.4rem;
    border-radius: 0.5rem;
  }

  /* The beam that falls on the chosen one. */
  button::before {
    position: absolute;
    inset: -12% -12% 2.4rem;
    background: radial-gradient(50% 100% at 50% 100%, var(--tint), transparent);
    content: '';
    opacity: 0;
    pointer-events: none;
    transition: opacity 0.3s;
  }
  button:hover::before {
    opacity: 0.3;
  }
  button[aria-pressed='true']::before {
    opacity: 0.75;
  }

  .niche {
    position: relative;
    container-type: size;
  }
  .figure {
    position: absolute;
    bottom: -0.03em;
    left: calc(50% - 0.5em);
    font-size: min(66cqh, 165cqw);
    transform: scale(0.74);
    transform-origin: bottom;
    transition: transform 0.25s;
    pointer-events: none;
  }
  [aria-pressed='true'] .figure {
    z-index: 1;
    transform: none;
  }

  .plinth {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.4rem;
    align-items: center;
    justify-content: center;
    padding: 0.5rem 0;
    border-top: 0.4rem solid #7d7064;
    background: linear-gradient(#0d0a0e, #352d30 30%, #1d181d);
    box-shadow: 0 0.4rem 0.6rem #000;
  }
  /* A pack's heroes or a language's longer names may need a second line. */
  .name {
    max-width: 100%;
    font: 700 1.15rem var(--display-face);
    hyphens: auto;
    overflow-wrap: anywhere;
  }
  [aria-pressed='true'] .plinth {
    border-color: var(--gold);
    color: var(--gold);
  }

  @media (orientation: portrait) {
    button {
      padding: 0 0.1rem;
    }
    .plinth {
      flex-direction: column;
    }
    .name {
      font: 800 0.9rem var(--text-face);
    }
  }
</style>

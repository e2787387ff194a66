<!-- @component Says why this tab cannot play, and how to carry on. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import type { Halt } from './halt';
  import { stealTabLock } from './tab-lock';

  const { halt }: { halt: Halt } = $props();

  const WORDS: Record<Halt['reason'], { title: string; text: string }> = {
    other_tab: {
      title: 'Bonecrown is open in another tab',
      text: 'One tab plays at a time. Every move is saved, so you can carry on in either.',
    },
    newer_save: {
      title: 'This save is from a newer version',
      text: 'It has been left as it is. Go online and reload to get that version; it may take two reloads.',
    },
    no_storage: {
      title: 'This browser will not keep a save',
      text: 'Let this site store data, or leave private browsing, then reload.',
    },
    bad_save: {
      title: 'The save could not be opened',
      text: 'It has been left as it is. If a reload does not help, clear this site’s data in the browser’s settings, and import a profile that you have exported.',
    },
    bad_rules: {
      title: 'This site’s rules could not be loaded',
      text: 'Your save is untouched. Check your connection, or tell whoever runs this site about its rules folder.',
    },
    no_engine: {
      title: 'Bonecrown could not start',
      text: 'Your save is untouched. Check your connection and reload. The game needs a recent browser, with WebAssembly.',
    },
  };

  const { title, text } = $derived(WORDS[halt.reason]);
  const isTaken = $derived(halt.reason === 'other_tab');

  async function carryOn(): Promise<void> {
    if (isTaken) await stealTabLock();
    location.reload();
  }
</script>

<svelte:head><title>{title}</title></svelte:head>

<main>
  <Panel>
    <div>
      <span><Icon name={isTaken ? icons.emblem : icons.warning} tint="gold" /></span>
      <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
      <p>{text}</p>
      {#if halt.detail}<p class="flavour">{halt.detail}</p>{/if}
      <Button variant="primary" onclick={carryOn}>{isTaken ? 'Play here' : 'Reload'}</Button>
    </div>
  </Panel>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 34rem);
    place-content: safe center;
    height: 100%;
    padding: 1rem;
    overflow-y: auto;
    background: radial-gradient(closest-side, #2a1f33, var(--night));
  }

  div {
    display: grid;
    gap: 1.1rem;
    justify-items: center;
    padding: 0.6rem 0;
    font-size: 1.2rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  span {
    font-size: 4.5rem;
    line-height: 1;
  }

  h1 {
    font-size: 1.7rem;
    text-wrap: balance;
  }

  .flavour {
    user-select: text;
  }
</style>

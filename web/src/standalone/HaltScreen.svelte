<!-- @component Says why this tab cannot play, and how to carry on. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import type { Halt } from './halt';
  import { stealTabLock } from './tab-lock';

  const { halt }: { halt: Halt } = $props();

  const title = $derived(t('standalone-halt', { reason: halt.reason }));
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
      <p>{t('standalone-halt-text', { reason: halt.reason })}</p>
      {#if halt.detail}
        <p class="flavour">{t('standalone-halt-detail', { detail: halt.detail })}</p>
      {/if}
      <Button variant="primary" onclick={carryOn}>
        {isTaken ? t('standalone-play-here') : t('app-reload')}
      </Button>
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

<!-- @component The game with its engine in the page, or the reason why this tab cannot play. -->
<script lang="ts">
  import App from '../app/App.svelte';
  import { language } from '../text/language.svelte';
  import { t } from '../text/messages';
  import { EngineLink } from './engine-link';
  import { haltOf, type Halt } from './halt';
  import HaltScreen from './HaltScreen.svelte';
  import { keepForOffline, keepLanguage, takeUpdate } from './offline';
  import { acquireTabLock } from './tab-lock';

  let halt: Halt | null = $state.raw(null);
  let isReady = $state(false);

  const link = new EngineLink(stop);

  function stop(why: Halt): void {
    link.close();
    halt = why;
  }

  async function start(): Promise<void> {
    const yieldToOtherTab = (): void => stop({ reason: 'other_tab' });
    if (!(await acquireTabLock(yieldToOtherTab))) return yieldToOtherTab();
    await takeUpdate();
    await link.transport({ type: 'legal' });
    isReady = true;
    // Only now, or it would download the engine a second time beside the worker.
    void keepForOffline();
  }

  $effect(() => void keepLanguage(language.tag));

  start().catch((error) => stop(haltOf(error, 'no_engine')));
</script>

{#if halt}
  <HaltScreen {halt} />
{:else if isReady}
  <App {link} />
{:else}
  <p role="status">{t('standalone-loading')}</p>
{/if}

<style>
  p {
    display: grid;
    place-items: center;
    height: 100%;
    color: var(--gold);
    font: 700 1.4rem var(--display-face);
    /* A start from the cache is over before this shows. */
    animation: appear 0.4s 0.5s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>

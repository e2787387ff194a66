<!-- @component Says so when the game cannot be reached or saved. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';
  import { showOnTop } from '../util/on-top';

  const { outage }: { outage: string } = $props();

  const session = useSession();

  const message = $derived(
    session.unreachable
      ? outage
      : session.saveFailure && t('app-save-failed', { reason: session.saveFailure }),
  );
</script>

<svelte:document onvisibilitychange={() => document.hidden || session.catchUp()} />

{#if message}
  <p role="alert" data-part="outage" popover="manual" {@attach showOnTop}>
    <Icon name={icons.warning} />
    {message}
  </p>
{/if}

<style>
  p {
    inset: 4rem 0.5rem auto;
    max-width: 44rem;
    margin: 0 auto;
    padding: 0.8rem 1.2rem;
    border: 1px solid var(--harm);
    border-radius: 0.3rem;
    box-shadow: 0 0.4rem 1.4rem #000;
    background: #5a121a;
    color: var(--text);
    font-size: calc(1.15rem * var(--text-scale));
    text-align: center;
    pointer-events: none;
  }
</style>

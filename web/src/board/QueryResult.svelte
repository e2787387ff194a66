<!-- @component Shows a board query's value, or else its loading or error state. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { icons } from '../art/icons';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import type { BoardQuery } from './board-query.svelte';
  import { errorText } from './error-text';

  const { query, children }: { query: BoardQuery<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if query.error}
  <div class="trouble" role="status" aria-busy={query.loading}>
    <EmptyState
      icon={icons.warning}
      title={t('board-error-title', { kind: query.error.kind })}
      text={errorText(query.error)}
    />
    <Button onclick={query.repeat}>
      {query.loading ? t('board-trying') : t('board-try-again')}
    </Button>
  </div>
{:else if query.value === undefined}
  <div role="status" aria-busy="true">
    <EmptyState icon={icons.countdown} title={t('board-asking')} text="" />
  </div>
{:else}
  <div class="answer" aria-busy={query.loading}>{@render children(query.value)}</div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
  }

  div :global(.empty) {
    padding-block: 1.2rem 0.6rem;
    overflow-wrap: anywhere;
  }

  .trouble {
    justify-items: center;
  }

  .answer[aria-busy='true'] {
    opacity: 0.55;
    transition: opacity 0.2s 0.3s;
  }
</style>

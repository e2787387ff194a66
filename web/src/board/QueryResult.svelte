<!-- @component Shows a board query's value, or else its loading or error state. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { icons } from '../art/icons';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import type { BoardQuery } from './board-query.svelte';
  import type { BoardError } from './client';
  import { errorText } from './error-text';

  const { query, children }: { query: BoardQuery<Value>; children: Snippet<[Value]> } = $props();

  const TITLES: Record<BoardError['kind'], string> = {
    unreachable: 'The board is not answering',
    not_a_board: 'That is not a board',
    busy: 'The board is busy',
    missing: 'The board does not have that',
    refused: 'The board said no',
  };
</script>

{#if query.error}
  <div class="trouble" role="status" aria-busy={query.loading}>
    <EmptyState
      icon={icons.warning}
      title={TITLES[query.error.kind]}
      text={errorText(query.error)}
    />
    <Button onclick={query.repeat}>{query.loading ? 'Trying…' : 'Try again'}</Button>
  </div>
{:else if query.value === undefined}
  <div role="status" aria-busy="true">
    <EmptyState icon={icons.countdown} title="Asking the board…" text="" />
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

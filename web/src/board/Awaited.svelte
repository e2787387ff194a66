<!-- @component A board's answer, or what stands in its place: that it is on its way, or what went wrong. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { icons } from '../art/icons';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import { explained } from './advice';
  import type { Trouble } from './client';
  import type { Enquiry } from './enquiry.svelte';

  const { enquiry, children }: { enquiry: Enquiry<Value>; children: Snippet<[Value]> } = $props();

  const TITLES: Record<Trouble['kind'], string> = {
    unreachable: 'The board is not answering',
    not_a_board: 'That is not a board',
    busy: 'The board is busy',
    missing: 'The board does not have that',
    refused: 'The board said no',
  };
</script>

{#if enquiry.trouble}
  <div class="trouble" role="status" aria-busy={enquiry.loading}>
    <Empty
      icon={icons.warning}
      title={TITLES[enquiry.trouble.kind]}
      text={explained(enquiry.trouble)}
    />
    <Button onclick={enquiry.repeat}>{enquiry.loading ? 'Trying…' : 'Try again'}</Button>
  </div>
{:else if enquiry.value === undefined}
  <div role="status" aria-busy="true">
    <Empty icon={icons.countdown} title="Asking the board…" text="" />
  </div>
{:else}
  <div class="answer" aria-busy={enquiry.loading}>{@render children(enquiry.value)}</div>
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

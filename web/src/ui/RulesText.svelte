<!-- @component Rules text with its figures picked out, and the glossary behind each of its terms. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { Term } from '../generated/protocol';
  import { fragments, plain, type Fragment } from '../text/marks';
  import { glossary, isEveryday } from './terms.svelte';
  import { tooltip } from './tooltip.svelte';

  const { text }: { text: string } = $props();

  const parts = $derived(fragments(text));

  /** A figure and its unit are coloured as the scoring display colours them. */
  function toneOf(fragment: Fragment, index: number): string {
    if (fragment.kinds.includes('factor')) return 'mult';

    const unit = fragment.kinds.find((kind) => kind === 'chips' || kind === 'mult');
    const near = parts.slice(Math.max(0, index - 1), index + 2);
    if (unit && near.some(({ kinds }) => kinds.includes('number') && kinds.includes(unit))) {
      return unit;
    }
    return fragment.kinds.includes('number') ? 'number' : 'plain';
  }

  /** An everyday word is not dotted, so a tap on it is meant for the control around it. */
  function explain(term: Term): Attachment<HTMLElement> {
    const tip = { title: term.name, text: plain(term.text) };
    const inControl = isEveryday(term) ? 'press' : 'word';
    return (word) => tooltip(() => tip, word.closest('button') ? inControl : 'tap')(word);
  }
</script>

{#each parts as part, index (index)}
  {const term = $derived(glossary.termOf(part))}
  <span
    class={[toneOf(part, index), { term: term && !isEveryday(term) }]}
    {@attach term && explain(term)}
  >
    {part.text}
  </span>
{/each}

<style>
  span:not(.plain) {
    font-weight: 800;
    white-space: nowrap;
  }
  .number {
    color: var(--gold);
  }
  .chips {
    color: var(--chips);
  }
  .mult {
    color: var(--mult);
  }
  .term {
    text-decoration: underline dotted var(--gold-deep);
    text-underline-offset: 0.18em;
  }
</style>

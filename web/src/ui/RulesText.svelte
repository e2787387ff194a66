<!-- @component Rules text with its figures picked out, and the glossary behind each of its terms. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { Term } from '../generated/protocol';
  import { fragments, type Fragment } from './rules-text';
  import { glossary, isEveryday, type Phrase } from './terms.svelte';
  import { tooltip } from './tooltip.svelte';

  const { text }: { text: string } = $props();

  function phrasesOf(fragment: Fragment): (Fragment & Phrase)[] {
    if (fragment.tone === 'plain') {
      return glossary.phrases(fragment.text).map((phrase) => ({ ...fragment, ...phrase }));
    }
    return [{ ...fragment, term: glossary.terms.find(({ id }) => id === fragment.tone) }];
  }

  /** An everyday word is not dotted, so a tap on it is meant for the control around it. */
  function explain(term: Term): Attachment<HTMLElement> {
    const tip = { title: term.name, text: term.text };
    const inControl = isEveryday(term) ? 'press' : 'word';
    return (word) => tooltip(() => tip, word.closest('button') ? inControl : 'tap')(word);
  }
</script>

{#each fragments(text).flatMap(phrasesOf) as { text: words, tone, term }, index (index)}
  <span class={[tone, { term: term && !isEveryday(term) }]} {@attach term && explain(term)}>
    {words}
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

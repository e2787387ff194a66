<!-- @component Steps through the difficulties that are open, and says what the chosen one adds. -->
<script lang="ts">
  import type { Card } from '../generated/protocol';
  import { shortcut } from '../input/shortcut';
  import Button from '../ui/Button.svelte';
  import RulesText from '../ui/RulesText.svelte';
  import DifficultyIcon from './DifficultyIcon.svelte';

  interface Props {
    /** From level 1 up. */
    rules: Card[];
    /** The highest that can be chosen. */
    open: number;
    level: number;
  }

  let { rules, open, level = $bindable() }: Props = $props();
  const newest = $derived(rules[level - 1]);
</script>

{#snippet step(label: string, sign: string, key: string, to: number)}
  {const isOpen = $derived(to >= 0 && to <= open)}
  <Button
    aria-label={label}
    aria-disabled={!isOpen}
    onclick={() => isOpen && (level = to)}
    {@attach shortcut(key, label)}
  >
    <b>{sign}</b>
  </Button>
{/snippet}

<div role="group" aria-label="Difficulty">
  {@render step('Lower the difficulty', '−', '[', level - 1)}
  {@render step('Raise the difficulty', '+', ']', level + 1)}
  {#if newest}<span class="icon"><DifficultyIcon rules={rules.slice(0, level)} /></span>{/if}
  <p aria-live="polite">
    <b>Difficulty {level}{newest ? `: ${newest.name}` : ''}.</b>
    {#if newest}
      <RulesText text={newest.text} />
      {#if level > 1}<i>The lower levels’ rules hold too.</i>{/if}
    {:else}
      No rule is added.
      {#if open === 0}<i>Win with this hero to open the next.</i>{/if}
    {/if}
  </p>
</div>

<style>
  div {
    --button-padding: 1.05rem;
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  .icon {
    display: grid;
    font-size: 2.95rem;
  }
  p {
    margin-left: 0.3rem;
    line-height: 1.15;
  }
  p b {
    color: var(--gold);
  }
  i {
    color: var(--text-dim);
  }
</style>

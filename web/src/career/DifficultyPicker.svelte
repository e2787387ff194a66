<!-- @component Steps through the difficulties that are open, and says what the chosen one adds. -->
<script lang="ts">
  import type { Card } from '../generated/protocol';
  import { shortcut } from '../input/shortcut';
  import { t } from '../text/messages';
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

<div role="group" aria-label={t('career-difficulty')}>
  {@render step(t('career-difficulty-lower'), '−', '[', level - 1)}
  {@render step(t('career-difficulty-raise'), '+', ']', level + 1)}
  {#if newest}<span class="icon"><DifficultyIcon rules={rules.slice(0, level)} /></span>{/if}
  <p aria-live="polite">
    {#if newest}
      <b>{t('career-difficulty-named', { level, rule: newest.name })}</b>
      <RulesText text={newest.text} />
      {#if level > 1}<i>{t('career-lower-rules-hold')}</i>{/if}
    {:else}
      <b>{t('career-difficulty-plain', { level })}</b>
      {t('career-no-rule')}
      {#if open === 0}<i>{t('career-win-to-open')}</i>{/if}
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

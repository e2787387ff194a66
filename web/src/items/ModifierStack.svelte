<!-- @component The modifiers that a run has taken. Those that have run out are faded. -->
<script lang="ts">
  import { itemTint } from '../art/item-tint';
  import type { ModifierView } from '../generated/protocol';
  import { t } from '../text/messages';
  import ItemIcon from '../ui/ItemIcon.svelte';
  import RulesText from '../ui/RulesText.svelte';
  import type { Tip } from '../ui/tooltip.svelte';
  import WithTooltip from '../ui/WithTooltip.svelte';
  import { compact } from '../text/format';

  /** `spelled` writes each one out, instead of leaving that to its tooltip. */
  const { modifiers, spelled = false }: { modifiers: ModifierView[]; spelled?: boolean } = $props();

  function tipOf({ name, text, in_force }: ModifierView): Tip {
    return { title: name, text, kind: in_force === 0 ? t('items-run-out') : undefined };
  }

  function nameOf({ name, in_force }: ModifierView): string {
    return in_force === 0 ? t('items-name-run-out', { name }) : name;
  }
</script>

{#snippet seal(modifier: ModifierView)}
  <span class={['seal', { spent: modifier.in_force === 0 }]}>
    <ItemIcon
      icon={modifier.icon}
      tint={itemTint(modifier)}
      rarity={modifier.rarity ?? 'common'}
      shape="consumable"
      badge={modifier.times_taken > 1 ? `×${compact(modifier.times_taken)}` : null}
    />
  </span>
{/snippet}

<ul aria-label={t('items-modifiers')} class={{ spelled }}>
  {#each modifiers as modifier (modifier.id)}
    <li>
      {#if spelled}
        {@render seal(modifier)}
        <p>
          <b>{nameOf(modifier)}</b>
          <RulesText text={modifier.text} />
        </p>
      {:else}
        <WithTooltip tip={tipOf(modifier)} label={modifier.name}>
          {@render seal(modifier)}
        </WithTooltip>
      {/if}
    </li>
  {:else}
    <li class="flavour">{t('items-no-modifiers')}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
  }

  .spelled {
    flex-direction: column;
    gap: 0.5rem;
  }
  .seal {
    font-size: 2.3rem;
  }
  .spent {
    opacity: 0.45;
  }

  b {
    display: block;
    color: var(--gold);
  }

  @media (orientation: portrait) {
    .seal {
      font-size: 44px;
    }
  }
</style>

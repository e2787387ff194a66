<!-- @component What an archetype begins with. -->
<script lang="ts">
  import { itemTint } from '../../art/item-tint';
  import type { Tint } from '../../art/tints';
  import type { ArchetypeEntry, Card } from '../../generated/protocol';
  import { t } from '../../text/messages';
  import ItemIcon from '../../ui/ItemIcon.svelte';
  import RulesText from '../../ui/RulesText.svelte';

  /** `text` has the HP that the player's skills give it. */
  const { archetype, text }: { archetype: ArchetypeEntry; text: string } = $props();
</script>

{#snippet gift(label: string, card: Card, tint: Tint, shape: 'relic' | 'consumable')}
  <div class="gift">
    <span class="icon"><ItemIcon icon={card.icon} {tint} {shape} /></span>
    <div>
      <h3>{card.name} <small class="caps">{label}</small></h3>
      <p><RulesText text={card.text} /></p>
    </div>
  </div>
{/snippet}

<div class="sheet" aria-live="polite">
  <div>
    <h2>{archetype.name}</h2>
    <p class="flavour">{archetype.story}</p>
    <p><RulesText {text} /></p>
  </div>
  {@render gift(t('title-signature-relic'), archetype.relic, itemTint(archetype.relic), 'relic')}
  {#if archetype.knack}{@render gift(
      t('title-knack'),
      archetype.knack,
      archetype.tint,
      'consumable',
    )}{/if}
</div>

<style>
  .sheet {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.6rem 1.5rem;
    align-items: center;
    min-height: 8.5rem;
    font-size: calc(1.05rem * var(--text-scale));
    line-height: 1.15;
  }
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1.6rem;
  }
  .gift {
    display: flex;
    gap: 0.8rem;
    align-items: center;
  }
  .icon {
    font-size: 3.4rem;
  }

  @media (orientation: portrait) {
    .sheet {
      grid-auto-flow: row;
      min-height: 18rem;
      font-size: calc(1rem * var(--text-scale));
    }
    h2 {
      margin: 0;
      font-size: 1.3rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .sheet {
      min-height: 0;
      font-size: calc(0.95rem * var(--text-scale));
    }
    h2 {
      margin: 0;
      font-size: 1.2rem;
    }
    .icon {
      display: none;
    }
  }
</style>

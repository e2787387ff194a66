<script lang="ts">
  import Die from '../../../art/dice/Die.svelte';
  import { series } from '../../../text/messages';
  import { elementName } from '../../../text/phrases';
  import Meter from '../../../ui/Meter.svelte';
  import RulesText from '../../../ui/RulesText.svelte';
  import Tile from '../../../ui/Tile.svelte';
  import type { Article } from './chapters';

  const { article }: { article: Article } = $props();
  const { name, kind, icon, tint, rarity, text, story, dice, notes = [] } = $derived(article);
  const lines = $derived(text.split('\n'));
</script>

<Tile {name} {kind} {icon} {tint} {rarity} faded={article.isLocked}>
  {#if dice}
    <div
      class="dice"
      role="img"
      aria-label={series(
        dice.map(({ element, value }) => (element ? elementName(element) : String(value))),
      )}
    >
      {#each dice as die, index (index)}<Die {...die} />{/each}
    </div>
  {/if}
  {#if story}<p class="flavour">{story}</p>{/if}
  {#each lines as line, index (index)}
    <p class={{ item: lines.length > 1 }}><RulesText text={line} /></p>
  {/each}
  {#each notes as [label, note], index (index)}
    {#if note}<p class="note"><span class="caps">{label}</span> <RulesText text={note} /></p>{/if}
  {/each}
  {#if article.progress}<Meter label={name} {...article.progress} />{/if}
  {#if article.mark}<p class="caps mark" data-familiarity={article.familiarity}>
      {article.mark}
    </p>{/if}
</Tile>

<style>
  p {
    white-space: pre-line;
  }

  .item {
    padding-left: 0.6rem;
    border-left: 0.12rem solid var(--gold-dim);
  }

  .note {
    color: var(--text-dim);
    font-size: calc(0.95rem * var(--text-scale));
  }

  .mark {
    color: var(--gold);
    text-align: right;
  }
  [data-familiarity='seen'] {
    color: var(--text);
  }
  [data-familiarity='unseen'] {
    color: var(--text-dim);
  }

  .dice {
    --die-size: 2.1rem;
    display: flex;
    gap: 0.55rem;
    margin: 0.4rem 0.2rem;
  }
</style>
